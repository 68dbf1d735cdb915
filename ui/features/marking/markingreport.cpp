#include "features/marking/markingreport.h"

#include "features/marking/diagnosis.h"

#include "core/text.h"
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLocale>
#include <QRegularExpression>

namespace nqueens {
namespace {

QString withoutControls(QString text)
{
    static const QRegularExpression control(R"(\p{Cc})");
    return text.replace(control, "?");
}

// A spreadsheet may split at the other separator whatever the quotes say, so a formula can start
// there too.
QString csvCell(const QString &text, Separator separator = Separator::Comma)
{
    static const QRegularExpression afterSemicolon(R"((^|;)(?=[\s"]*[=+\-@]))");
    static const QRegularExpression afterEither(R"((^|[;,])(?=[\s"]*[=+\-@]))");
    const QRegularExpression &formula =
        separator == Separator::Comma ? afterSemicolon : afterEither;
    return '"' + withoutControls(text).replace(formula, "\\1'").replace('"', "\"\"") + '"';
}

QString indented(const Marking &marking)
{
    QString text;
    for (const QString &line : marking.findings(true) + marking.remarks)
        text += "  " + withoutControls(line) + '\n';
    return text;
}

QString keyOrNothing(std::optional<Diagnosis> diagnosis)
{
    return diagnosis ? keyOf(*diagnosis) : QString();
}

QJsonObject jsonOf(const Marking &marking)
{
    return {{"verdict", keyOf(marking.verdict)},
            {"diagnosis", marking.diagnosis ? keyOf(*marking.diagnosis) : QJsonValue()},
            {"size", marking.size > 0 ? marking.size : QJsonValue()},
            {"reading", marking.reading},
            {"boards", static_cast<qint64>(marking.boards)},
            {"invalid", static_cast<qint64>(marking.invalid)},
            {"duplicates", static_cast<qint64>(marking.duplicates)},
            {"missing", marking.missing ? static_cast<qint64>(*marking.missing) : QJsonValue()},
            {"problems", QJsonArray::fromStringList(marking.findings(true))},
            {"remarks", QJsonArray::fromStringList(marking.remarks)}};
}

} // namespace

QByteArray markingsAsText(const QList<Marking> &markings)
{
    QString text;
    for (const Marking &marking : markings) {
        text += withoutControls(marking.file) + ": " + keyOf(marking.verdict);
        if (marking.verdict != Verdict::Unreadable)
            text += Text::tr(" (size %1, boards: %2, read as %3)")
                        .arg(marking.size)
                        .arg(marking.boards)
                        .arg(marking.reading);
        text += '\n' + indented(marking);
    }
    return text.toUtf8();
}

QByteArray markingsAsJson(const QList<Marking> &markings)
{
    QJsonArray files;
    for (const Marking &marking : markings) {
        QJsonObject file = jsonOf(marking);
        file["file"] = marking.file;
        files.append(file);
    }
    return QJsonDocument(files).toJson();
}

QByteArray markingsAsCsv(const QList<Marking> &markings)
{
    QString text =
        "file,verdict,size,reading,boards,invalid,duplicates,missing,problems,diagnosis\n";
    for (const Marking &marking : markings) {
        text += QStringList{csvCell(marking.file),
                            keyOf(marking.verdict),
                            marking.size > 0 ? QString::number(marking.size) : QString(),
                            csvCell(marking.reading),
                            QString::number(marking.boards),
                            QString::number(marking.invalid),
                            QString::number(marking.duplicates),
                            marking.missing ? QString::number(*marking.missing) : QString(),
                            csvCell(marking.findings(true).join(' ')),
                            keyOrNothing(marking.diagnosis)}
                    .join(',')
                + '\n';
    }
    return text.toUtf8();
}

Separator localSeparator()
{
    return QLocale::system().decimalPoint() == "," ? Separator::Semicolon : Separator::Comma;
}

QByteArray gradesAsText(const Gradebook &book)
{
    QString text;
    for (const Grade &grade : book.grades) {
        text += withoutControls(grade.student) + ": " + keyOf(grade.verdict());
        if (const std::optional<double> points = grade.points(book.fullPoints))
            text += Text::tr(" (%1 of %2)").arg(*points).arg(book.fullPoints);
        text += '\n' + indented(grade.marking);
    }
    text += '\n'
            + Text::tr("Correct: %1. Wrong: %2. Needs a look: %3.")
                  .arg(book.count(Verdict::Correct))
                  .arg(book.count(Verdict::Wrong))
                  .arg(book.count(Verdict::Unreadable))
            + '\n';
    for (const QString &mistake : book.mistakes())
        text += "  " + mistake + '\n';
    return text.toUtf8();
}

QByteArray gradesAsJson(const Gradebook &book)
{
    QJsonArray students;
    for (const Grade &grade : book.grades) {
        const std::optional<double> points = grade.points(book.fullPoints);
        QJsonObject student = jsonOf(grade.marking);
        student["student"] = grade.student;
        student["id"] = grade.id.isEmpty() ? QJsonValue() : grade.id;
        student["points"] = points ? *points : QJsonValue();
        student["attempts"] = grade.attempts;
        student["files"] = QJsonArray::fromStringList(grade.files);
        students.append(student);
    }
    return QJsonDocument(students).toJson();
}

QByteArray gradeSheet(const Gradebook &book, Separator separator)
{
    static const QRegularExpression notDigit("[^0-9]");
    const QChar between = separator == Separator::Comma ? ',' : ';';
    const QChar decimal = separator == Separator::Comma ? '.' : ',';
    const auto cell = [&](const QString &text) { return csvCell(text, separator); };
    QStringList lines{QStringList{"student", "id", "verdict", "diagnosis", "points", "files",
                                  "problems", "comment", "marked_by", "attempts"}
                          .join(between)};
    for (const Grade &grade : book.grades) {
        const std::optional<double> points = grade.points(book.fullPoints);
        lines << QStringList{cell(grade.student),
                             grade.id.contains(notDigit) ? cell(grade.id) : grade.id,
                             keyOf(grade.verdict()),
                             keyOrNothing(grade.diagnosis()),
                             points ? QString::number(*points).replace('.', decimal) : QString(),
                             cell(grade.files.join(" | ")),
                             cell(grade.findings().join(' ')),
                             cell(grade.ruling.comment.simplified()),
                             grade.isTeachers() ? "teacher" : "program",
                             QString::number(grade.attempts)}
                     .join(between);
    }
    // Without the byte order mark, Excel garbles names such as Zoë.
    return "\xEF\xBB\xBF" + (lines.join("\r\n") + "\r\n").toUtf8();
}

} // namespace nqueens
