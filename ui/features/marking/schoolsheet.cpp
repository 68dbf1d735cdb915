#include "features/marking/schoolsheet.h"

#include "core/failure.h"
#include "core/textfile.h"
#include "features/marking/codepage.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>

namespace nqueens {
namespace {

constexpr int mostSheetMegabytes = 4;

QString valueOf(const QString &cell)
{
    return (cell.startsWith('"') ? cell.mid(1, cell.size() - 2).replace("\"\"", "\"") : cell)
        .trimmed();
}

// The digits that end it, as in "Participant 101".
QString idIn(const QString &cell)
{
    static const QRegularExpression digits("[0-9]+$");
    return digits.match(valueOf(cell)).captured();
}

QStringList wordsIn(const QString &text)
{
    static const QRegularExpression gap(R"([^\p{L}\p{N} _,;"-]|\p{M})");
    static const QRegularExpression space(R"([ _,;"-]+)");
    return text.normalized(QString::NormalizationForm_KD)
        .toCaseFolded()
        .remove(gap)
        .split(space, Qt::SkipEmptyParts);
}

// Moodle numbers groups and people apart, so a group's ID can be somebody else's.
bool couldBeRowOf(const Grade &grade, const QStringList &cells)
{
    const QStringList words = wordsIn(cells.join(' '));
    return !grade.feedbackName.contains("_assignsubmission_")
           || std::ranges::all_of(wordsIn(grade.student),
                                  [&](const QString &word) { return words.contains(word); });
}

// Moodle shows a comment as HTML, and the space keeps a spreadsheet from seeing a formula.
QString commentCell(const QString &comment)
{
    const QString text = comment.trimmed().toHtmlEscaped().replace('\n', "<br>");
    return (text.front().isLetterOrNumber() ? "\"" : "\" ") + text + '"';
}

} // namespace

SchoolSheet SchoolSheet::read(const QString &path)
{
    try {
        return SchoolSheet(readBytes(path, mostSheetMegabytes));
    } catch (const Failure &failure) {
        throw Failure(QDir::toNativeSeparators(path) + ": " + failure.message());
    }
}

SchoolSheet::SchoolSheet(const QByteArray &bytes)
    : m_hasByteOrderMark(bytes.startsWith("\xEF\xBB\xBF") || !bytes.isValidUtf8())
{
    const QString noSheet = tr("It is no CSV file with a header and a row for each student.");
    if (bytes.startsWith("PK"))
        throw Failure(noSheet);
    const QString text = QString::fromUtf8(toUtf8(bytes));
    static const QRegularExpression firstCell(R"(\A(?:"[^"]*"|[^,;\t\r\n])*+([,;\t]))");
    m_separator = (firstCell.match(text).captured(1) + ',').front();
    const QRegularExpression cell(
        QString(R"(\G((?:"[^"]*+")++|[^"%1\r\n][^%1\r\n]*+|)(%1|\r\n|\r|\n|\z))").arg(m_separator));
    Row row;
    qsizetype read = 0;
    for (const auto &match : cell.globalMatch(text)) {
        read = match.capturedEnd();
        row.cells << match.captured(1);
        row.end = match.captured(2);
        if (row.end != m_separator)
            m_rows << std::exchange(row, {});
        if (match.capturedLength(2) == 0)
            break;
    }
    if (read < text.size())
        throw Failure(tr("Row %1 has a quotation mark in the wrong place.").arg(m_rows.size() + 1));
    if (m_rows.size() < 2 || m_rows.first().cells.size() < 2 || text.contains(QChar(0)))
        throw Failure(noSheet);
}

QStringList SchoolSheet::header() const
{
    QStringList names = m_rows.first().cells;
    std::ranges::transform(names, names.begin(), valueOf);
    return names;
}

SchoolSheet::Columns SchoolSheet::columns(const QString &gradeName) const
{
    const QStringList names = header();
    const auto only = [&](const QString &pattern) {
        const QRegularExpression whole(QRegularExpression::anchoredPattern(pattern),
                                       QRegularExpression::CaseInsensitiveOption);
        return names.filter(whole).size() == 1 ? names.indexOf(whole) : -1;
    };
    // Canvas has an assignment's number after its name, and Moodle its identifier first in any
    // language.
    const QString number = R"( \(\d+\))";
    return {std::max<qsizetype>(0, only("ID|Identifier")),
            only(gradeName.isEmpty() ? "Grade|.*" + number
                                     : QRegularExpression::escape(gradeName) + '(' + number + ")?"),
            only("Feedback comments")};
}

QString SchoolSheet::maximumIn(const Columns &columns) const
{
    static const QRegularExpression number(R"(^\d+[.,]\d+$|^\d+$)");
    // Canvas has it in a row without an ID. Moodle has a column for it, in any language beside the
    // grade.
    const qsizetype named = header().indexOf(QRegularExpression("Maximum [gG]rade"));
    const bool isMoodle = named >= 0 || columns.id == 0;
    for (const Row &row : m_rows.mid(1)) {
        const QString cell =
            valueOf(row.cells.value(named >= 0 ? named : columns.grade + (isMoodle ? 1 : 0)));
        const bool hasDecimals = cell.contains('.') || cell.contains(',');
        if (cell.contains(number)
            && (isMoodle ? named >= 0 || hasDecimals : idIn(row.cells.value(columns.id)).isEmpty()))
            return cell;
    }
    return {};
}

std::optional<double> SchoolSheet::fullPoints(const Columns &columns) const
{
    const double points = maximumIn(columns).replace(',', '.').toDouble();
    return points > 0 && points <= Gradebook::mostPoints ? std::optional(points) : std::nullopt;
}

SchoolSheet::Filled SchoolSheet::fill(const Gradebook &book, const Columns &columns) const
{
    QMultiHash<QString, const Grade *> byId;
    for (const Grade &grade : book.grades)
        byId.insert(grade.id, &grade);
    const QString maximum = maximumIn(columns);
    const bool hasComma = maximum.contains(',') || (!maximum.contains('.') && m_separator == ';');
    const qsizetype nameColumn = columns.id == 0 ? 1 : 0;

    Filled filled;
    QSet<const Grade *> placed;
    QStringList strangers;
    QStringList open;
    QStringList replaced;
    QString text;
    for (Row row : m_rows) {
        const QString id = text.isEmpty() ? QString() : idIn(row.cells.value(columns.id));
        const Grade *grade = !id.isEmpty() && byId.count(id) == 1 ? byId.value(id) : nullptr;
        if (grade != nullptr && couldBeRowOf(*grade, row.cells)) {
            placed << grade;
            row.cells.resize(std::max({row.cells.size(), columns.grade + 1, columns.comment + 1}));
            if (const std::optional<double> points = grade->points(book.fullPoints)) {
                const QString written = QString::number(*points).replace('.', hasComma ? ',' : '.');
                const QString old = valueOf(row.cells[columns.grade]);
                if (!old.isEmpty() && QString(old).replace(',', '.').toDouble() != *points)
                    replaced << grade->student + " (" + old + ')';
                row.cells[columns.grade] =
                    written.contains(m_separator) ? '"' + written + '"' : written;
                ++filled.grades;
            } else {
                open << grade->student;
            }
            if (columns.comment >= 0 && !grade->ruling.comment.trimmed().isEmpty())
                row.cells[columns.comment] = commentCell(grade->ruling.comment);
        } else if (!id.isEmpty()) {
            strangers << valueOf(row.cells.value(nameColumn)) + " (" + id + ')';
        }
        text += row.cells.join(m_separator) + row.end;
    }
    if (placed.isEmpty())
        throw Failure(tr("No row of the sheet has the ID of a student in this class. Download the "
                         "sheet of the same assignment."));

    QStringList unplaced;
    for (const Grade &grade : book.grades) {
        if (!placed.contains(&grade))
            unplaced << grade.student;
    }
    for (const auto &[names, sentence] :
         {std::pair(replaced, tr("Grades that are replaced: %1")),
          std::pair(open, tr("No grade, since they need a look: %1")),
          std::pair(unplaced, tr("Students without a row: %1")),
          std::pair(strangers, tr("Rows without a student: %1"))}) {
        if (!names.isEmpty())
            filled.notes << sentence.arg(names.join("; "));
    }
    filled.bytes = (m_hasByteOrderMark ? "\xEF\xBB\xBF" : "") + text.toUtf8();
    return filled;
}

} // namespace nqueens
