#include "cli/display.h"
#include "cli/marking.h"
#include "cli/terminal.h"
#include "core/outputfile.h"
#include "features/marking/feedback.h"
#include "features/marking/markingreport.h"

#include "core/text.h"
#include "features/marking/filetree.h"
#include "features/marking/schoolsheet.h"
#include <QFileInfo>

namespace nqueens {
namespace {

double fullPoints(const Arguments &arguments)
{
    if (!arguments.has("points"))
        return 1;
    const double points = arguments.value("points").replace(',', '.').toDouble();
    if (!(points > 0 && points <= Gradebook::mostPoints))
        throw Failure(Text::tr("--points must be a number above 0 and up to %1, not '%2'.")
                          .arg(QString::number(Gradebook::mostPoints), arguments.value("points")));
    return points;
}

QString classPath(const Arguments &arguments)
{
    if (arguments.operands().size() != 1)
        throw Failure(Text::tr("Give one zip or folder with the work of the class."));
    const QString path = arguments.operands().first();
    const QFileInfo source(path);
    if (source.isFile() && source.isReadable() && !FileTree::canOpen(path))
        throw Failure(
            Text::tr("%1 is neither a zip nor a folder. `nqueens check` marks single files.")
                .arg(path));
    return path;
}

void markInto(Gradebook &book, const QString &path, const Arguments &arguments, const Task &task)
{
    const QString wanted = arguments.value("group");
    const Download download({{path}}, wanted, task);
    book.groupings = download.groupings();
    const GroupingChoice &taken = book.groupings.first();
    QStringList keys;
    for (const GroupingChoice &choice : std::as_const(book.groupings))
        keys << choice.key;
    if (!wanted.isEmpty() && wanted != taken.key)
        throw Failure(Text::tr("The files cannot be grouped as '%1'. They can as: %2")
                          .arg(wanted, keys.join(", ")));
    printMessage(taken.description);
    for (const GroupingChoice &other : book.groupings.mid(1))
        printMessage(Text::tr("Or with --group %1: %2").arg(other.key, other.description));
    book.grades = markClass(download, book.rules, task);
}

// Its maximum becomes the full points, since one point of ten would be a false grade.
SchoolSheet::Columns columnsOf(const SchoolSheet &sheet, const Arguments &arguments,
                               Gradebook &book)
{
    const SchoolSheet::Columns columns = sheet.columns(arguments.value("column"));
    if (columns.grade < 0 || columns.grade == columns.id)
        throw Failure(Text::tr("Name the column for the grades (--column). The sheet has: %1")
                          .arg(sheet.header().join("; ")));
    const double maximum = sheet.fullPoints(columns).value_or(book.fullPoints);
    if (arguments.has("points") && maximum != book.fullPoints)
        throw Failure(Text::tr("The sheet's maximum is %1, but --points is %2.")
                          .arg(maximum)
                          .arg(book.fullPoints));
    book.fullPoints = maximum;
    return columns;
}

int runMark(const Arguments &arguments)
{
    const QString path = classPath(arguments);
    const ReportFormat format = reportFormat(arguments);
    const auto separator =
        static_cast<Separator>(arguments.choice("separator", {"comma", "semicolon"}).value_or(0));
    Gradebook book{markingRules(arguments, true), fullPoints(arguments)};
    if (!book.rules.puzzle)
        throw Failure(Text::tr("Give the size that was set (--size), or a --puzzle."));
    if (arguments.has("column") && !arguments.has("sheet"))
        throw Failure(Text::tr("--column needs a --sheet."));
    const auto sheet = arguments.has("sheet")
                           ? std::optional(SchoolSheet::read(arguments.value("sheet")))
                           : std::nullopt;
    const auto columns = sheet ? columnsOf(*sheet, arguments, book) : SchoolSheet::Columns();

    const auto report = [&] {
        if (!sheet)
            return format == ReportFormat::Text   ? gradesAsText(book)
                   : format == ReportFormat::Json ? gradesAsJson(book)
                                                  : gradeSheet(book, separator);
        const SchoolSheet::Filled filled = sheet->fill(book, columns);
        std::ranges::for_each(filled.notes, printMessage);
        return filled.bytes;
    };
    const auto mark = [&] {
        runInTerminal(arguments, [&](const Task &task) {
            markInto(book, path, arguments, task);
            const QByteArray grades = report();
            if (arguments.has("feedback")) {
                std::ranges::for_each(warningsOnFeedback(book), printMessage);
                writeFeedback(book, arguments.value("feedback"), task);
            }
            writeFile(arguments.output(), grades);
        });
    };
    if (arguments.has("feedback"))
        withoutDisplay(mark);
    else
        mark();
    return statusFor(book.count(Verdict::Unreadable) > 0 ? Verdict::Unreadable
                     : book.count(Verdict::Wrong) > 0    ? Verdict::Wrong
                                                         : Verdict::Correct);
}

} // namespace

Command markCommand()
{
    return {
        .name = "mark",
        .operands = Text::tr("CLASS"),
        .summary =
            Text::tr("Grade each student in a zip or a folder, as Moodle or Canvas gives it."),
        .options =
            QList<QCommandLineOption>{
                {"size", Text::tr("The size that was set."), "N"},
                {"points", Text::tr("The points for a correct answer. Default: 1."), "P"},
                {"feedback", Text::tr("Also write a zip with a PDF for each student."),
                 Text::tr("FILE")},
                {"sheet", Text::tr("Fill in this grade sheet from Moodle or Canvas."),
                 Text::tr("FILE")},
                {"column", Text::tr("The sheet's column for the grades."), Text::tr("NAME")},
                {"group", Text::tr("Another way to tell whose each file is."), Text::tr("NAME")},
                {"separator", Text::tr("For CSV: comma (default) or semicolon."), "S"}}
            + markingOptions(),
        .run = runMark,
        .readsOperands = true};
}

} // namespace nqueens
