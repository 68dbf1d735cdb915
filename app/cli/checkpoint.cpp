#include "cli/checkpoint.h"

#include "core/failure.h"
#include "notation/solutionwriter.h"

#include "core/text.h"
#include <QCryptographicHash>
#include <QRegularExpression>

namespace nqueens {
namespace {

constexpr int checkpointFormat = 1;
constexpr qsizetype statesKept = 3;
constexpr QByteArrayView opening = "nqueens checkpoint format ";

QByteArray digestOf(const QByteArray &text)
{
    return QCryptographicHash::hash(text, QCryptographicHash::Sha256).toHex().left(16);
}

QByteArray finishedLine(const QByteArray &heading, Count solutions)
{
    const QByteArray words = QString("finished %1 ").arg(solutions).toUtf8();
    return words + digestOf(heading + ' ' + words);
}

} // namespace

PartResult readPartResult(const QByteArray &checkpoint)
{
    static const QRegularExpression form(
        R"(\Anqueens checkpoint format 1 (size \d+) part (\d+)/(\d+) (puzzle \w+ units \d+)\z)");
    const QList<QByteArray> lines = checkpoint.split('\n');
    const QByteArray heading = lines.first().trimmed();
    if (heading.startsWith(opening)
        && heading.mid(opening.size()).split(' ').first().toInt() > checkpointFormat)
        throw Failure(Text::tr("It is a checkpoint of a newer nqueens. Upgrade to read it."));
    const QRegularExpressionMatch match = form.match(QString::fromLatin1(heading));
    const Part part{match.captured(2).toULongLong(), match.captured(3).toULongLong()};
    if (part.index < 1 || part.index > part.count)
        throw Failure(Text::tr("It is not a checkpoint of nqueens."));

    PartResult result{
        QStringList{match.captured(1), match.captured(3), match.captured(4)}.join(' ').toLatin1(),
        part, std::nullopt};
    for (const QByteArray &line : lines.mid(1)) {
        const Count solutions = line.split(' ').value(1).toULongLong();
        if (line.trimmed() == finishedLine(heading, solutions))
            result.solutions = solutions;
    }
    return result;
}

Checkpoint::Checkpoint(const Puzzle &puzzle, Part part)
{
    const QByteArray squares =
        QByteArray::fromStdString(boardText(puzzle, {}, {})).replace('\n', "");
    m_heading = opening.toByteArray()
                + QString("%1 size %2 part %3/%4 puzzle %5 units %6")
                      .arg(checkpointFormat)
                      .arg(puzzle.size())
                      .arg(part.index)
                      .arg(part.count)
                      .arg(puzzle.isEmpty() ? "empty" : QString(digestOf(squares)))
                      .arg(unitScheme(puzzle))
                      .toUtf8();
}

QByteArray Checkpoint::lineOf(const CountState &state) const
{
    const QByteArray numbers = QString("%1 %2 ").arg(state.unitsDone).arg(state.solutions).toUtf8();
    return numbers + digestOf(m_heading + ' ' + numbers);
}

CountState Checkpoint::read(const QByteArray &text)
{
    // A write that is cut off can leave zeros in place of its end.
    const QList<QByteArray> lines =
        text.left(text.contains('\0') ? text.indexOf('\0') : text.size()).split('\n');
    const QByteArray heading = lines.first().trimmed();
    const bool isTorn = lines.size() == 1 && m_heading.startsWith(heading)
                        && (!heading.isEmpty() || text.count('\0') == text.size());
    if (heading != m_heading && !isTorn) {
        if (!heading.startsWith(opening))
            throw Failure(Text::tr("It is not a checkpoint of nqueens."));
        const QList<QByteArray> words = heading.mid(opening.size()).split(' ');
        if (words.first().toInt() > checkpointFormat)
            throw Failure(Text::tr("It is a checkpoint of a newer nqueens. Upgrade to resume it."));
        throw Failure(Text::tr("It is the checkpoint of another count: %1.")
                          .arg(words.mid(1, 6).join(' ').left(80)));
    }
    for (const QByteArray &line : lines.mid(1)) {
        const QList<QByteArray> words = line.split(' ');
        const CountState state{words.value(0).toULongLong(), words.value(1).toULongLong()};
        if (line.trimmed() == lineOf(state))
            m_states << state;
    }
    return m_states.isEmpty() ? CountState{} : m_states.last();
}

QByteArray Checkpoint::write(const CountState &state)
{
    m_states << state;
    m_states = m_states.last(std::min(m_states.size(), statesKept));
    QByteArray text = m_heading + '\n';
    for (const CountState &each : std::as_const(m_states))
        text += lineOf(each) + '\n';
    return text;
}

QByteArray Checkpoint::writeFinished(const CountState &state)
{
    return write(state) + finishedLine(m_heading, state.solutions) + '\n';
}

} // namespace nqueens
