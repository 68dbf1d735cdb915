#include "features/marking/examinedtext.h"

#include <QCoreApplication>

namespace nqueens {
namespace {

using Leftover = Output::Leftover;
using Sense = Phrase::Sense;

// Unless the task needs it, no total is worth more time than this size takes.
constexpr int largestQuickCount = 14;

// Tells of each line outside the boards whether the rule accounts for it.
class LineAccount
{
    Q_DECLARE_TR_FUNCTIONS(LineAccount)

public:
    explicit LineAccount(ExaminedText &text) : m_text(text) {}

    void settle()
    {
        for (const Leftover &leftover : m_text.output.leftovers) {
            m_text.task.throwIfCancelled();
            m_text.mark({leftover.line, leftover.line}, accountForLine(leftover));
        }
    }

private:
    bool isTotal(Count number, int size) const
    {
        AnswerKey *key = m_text.keys.of(size);
        if (key == nullptr)
            return false;
        if (number == 0)
            return key->hasNoSolution(m_text.task);
        const bool isAsked = size == m_text.size && m_text.rules.needsTotal();
        return (size <= largestQuickCount || (isAsked && key->canCount()))
               && key->total(m_text.task) == number;
    }

    // Its numbers are the size, the next board's own number or the true total.
    bool isHeading(const Leftover &leftover) const
    {
        const std::size_t next = leftover.nextBoard;
        const bool hasNext = next < m_text.numbers.size();
        const int size = hasNext && m_text.isFull(m_text.output.boards[next])
                             ? m_text.output.boards[next].size
                             : leftover.phrase.size;
        const bool recurs = m_text.output.kinds[leftover.kind].lines > 1;
        const bool isTotalInWords = leftover.phrase.sense == Sense::Total;
        return std::ranges::all_of(leftover.phrase.numbers, [&](Count number) {
            // Only in a series can a board's own number count from 0, or be called a total.
            const bool isOrdinal =
                hasNext
                && (number == m_text.numbers[next] ? recurs || !isTotalInWords
                                                   : number + 1 == m_text.numbers[next] && recurs);
            return isOrdinal || (number == Count(size) && !isTotalInWords) || isTotal(number, size);
        });
    }

    // One of many lines of a kind whose numbers could be rows and columns.
    bool isTry(const Leftover &leftover) const
    {
        const QList<Count> &numbers = leftover.phrase.numbers;
        const Count lines = m_text.output.kinds[leftover.kind].lines;
        return lines > 2 && (numbers.size() > 1 || lines > m_text.boards + 1) && !numbers.isEmpty()
               && numbers.size() <= 4 && std::ranges::max(numbers) <= Count(m_text.size);
    }

    LineMark accountForLine(const Leftover &leftover)
    {
        const auto &[sense, size, symbols, numbers] = leftover.phrase;
        if (sense == Sense::Harmless)
            return LineMark::None;
        const QString &kind = m_text.output.kinds[leftover.kind].name;
        const std::optional<Count> claim = m_text.claimOf(leftover);
        const bool isBefore = m_text.isBeforeAnswer(leftover.text);
        const bool isBetweenBoards =
            leftover.nextBoard > 0 && leftover.nextBoard < m_text.output.boards.size();
        if (isBetweenBoards && Count(m_text.output.kinds[leftover.kind].lines) + 1 < m_text.boards)
            m_text.found.isUniform = false;
        if (m_text.rules.demand == Demand::Number)
            m_text.found.hasTotal |= std::ranges::any_of(
                numbers, [&](Count number) { return isTotal(number, m_text.size); });
        m_text.found.hasUnknownWords |= sense == Sense::Unknown;
        if (claim && (!m_text.isAccepted(kind) || isTotal(*claim, size)) && size == m_text.size
            && !m_text.found.counts.contains(*claim)
            && m_text.found.counts.size() < Examination::mostFindings)
            m_text.found.counts << *claim;

        // A board may have a line for each number, whatever else these could mean.
        const bool isLoneNumber =
            sense == Sense::Number
            && (leftover.nextBoard == m_text.output.boards.size()
                || m_text.output.linesOfBoards[leftover.nextBoard].first > leftover.line);
        m_text.found.symbols += isLoneNumber ? 1 : 0;

        if (claim && isTotal(*claim, size))
            return LineMark::Right;
        const bool isPlain = sense <= Sense::Total;
        const bool givesTotal =
            numbers.size() == 1 && (isPlain || (sense == Sense::Doubt && isBefore));
        if ((isPlain && isBefore && isHeading(leftover))
            || (givesTotal && isTotal(numbers[0], size))) {
            // Two numbers may as well be a row and a column, unless they are like "1 of 92".
            m_text.found.symbols +=
                numbers.size() > 1 && !isTotal(numbers.last(), size) ? numbers.size() : 0;
            return LineMark::None;
        }
        // Even once it is accepted, a line can stand in the place of a board.
        m_text.found.evidence.mayHideAnswer |= sense >= Sense::Ellipsis;
        if (m_text.isAccepted(kind))
            return LineMark::SetAside;
        m_text.found.symbols += claim || isLoneNumber ? std::max(0, symbols - 1) : symbols;
        const bool isMove =
            sense == Sense::Unknown || sense == Sense::Number || sense == Sense::Doubt;
        if (isBefore && sense != Sense::Crash
            && (m_text.rules.demand == Demand::LastBoard || (isMove && isTry(leftover))))
            return LineMark::SetAside;

        m_text.found.hasCrashed |= sense == Sense::Crash;
        m_text.found.hasCode |= sense == Sense::Code;
        m_text.found.evidence.hasOpenLine = true;
        m_text.found.evidence.hasRejectedLine |= m_text.rules.kinds.contains(kind);
        if (m_reportedKinds.size() < Examination::mostFindings
            && !m_reportedKinds.contains(leftover.kind)) {
            m_reportedKinds << leftover.kind;
            const QString text =
                QString::fromUtf8(leftover.text.data(),
                                  std::min<qsizetype>(std::ssize(leftover.text), 400))
                    .simplified();
            m_text.found.add({m_text.file,
                              whyOpen(leftover, claim.has_value())
                                  .arg(QString::number(leftover.line), text.left(80)),
                              {kind, text}});
        }
        return m_text.rules.kinds.contains(kind) ? LineMark::Wrong : LineMark::Doubtful;
    }

    QString whyOpen(const Leftover &leftover, bool isClaim) const
    {
        const Sense sense = leftover.phrase.sense;
        if (sense == Sense::Crash)
            return tr("Line %1 tells of an error: %2");
        if (sense == Sense::Code)
            return tr("Line %1 looks like source code: %2");
        if (sense == Sense::Ellipsis)
            return tr("Line %1 says that something was left out: %2");
        if (sense == Sense::Row)
            return tr("Line %1 may be part of a board that could not be read: %2");
        if (isClaim && m_text.keys.of(leftover.phrase.size) != nullptr
            && (leftover.phrase.size <= largestQuickCount || m_text.rules.needsTotal()))
            return tr("Line %1 does not give the true number of solutions: %2");
        return tr("Line %1 is neither a board, a heading nor the true total: %2");
    }

    ExaminedText &m_text;
    QList<int> m_reportedKinds;
};

} // namespace

void accountForLines(ExaminedText &text)
{
    LineAccount(text).settle();
}

} // namespace nqueens
