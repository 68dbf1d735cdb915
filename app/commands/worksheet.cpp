#include "features/worksheets/worksheet.h"
#include "cli/arguments.h"
#include "cli/display.h"
#include "cli/terminal.h"
#include "core/failure.h"
#include "core/language.h"
#include "core/text.h"

namespace nqueens {
namespace {

std::vector<ExerciseKind> readKinds(const Arguments &arguments)
{
    const QStringList names{"trace", "tree", "complete", "strike"};
    if (!arguments.has("kind"))
        throw Failure(Text::tr("--kind is missing: give trace, tree, complete or strike."));
    std::vector<ExerciseKind> kinds;
    for (const QString &name : arguments.value("kind").split(',')) {
        const qsizetype found = names.indexOf(name.trimmed());
        if (found < 0)
            throw Failure(
                Text::tr("--kind must be one of trace, tree, complete, strike, or several with "
                         "commas, not '%1'.")
                    .arg(name));
        const auto kind = static_cast<ExerciseKind>(found);
        if (std::ranges::count(kinds, kind) > 0)
            throw Failure(Text::tr("--kind names %1 twice.").arg(names[found]));
        kinds.push_back(kind);
    }
    return kinds;
}

WorksheetRequest readRequest(const Arguments &arguments)
{
    WorksheetRequest request{
        .kinds = readKinds(arguments),
        .size = arguments.puzzle().size(),
        .copies = static_cast<int>(
            arguments.number("copies", 1, WorksheetRequest::mostCopies).value_or(1)),
        .seed = arguments.number("seed", 0).value_or(1),
        .convention = arguments.convention(),
        .repeatsVariants = arguments.has("repeat"),
        .heading = {arguments.value("title"), arguments.value("date"),
                    arguments.value("instructions").trimmed(),
                    static_cast<int>(
                        arguments.number("points", 1, WorksheetHeading::mostPoints).value_or(0))}};
    if (arguments.has("chess"))
        request.convention.numbering = Numbering::Chess;
    request.options.method = arguments.method();
    request.options.listsRejects = arguments.has("rejected");
    if (arguments.has("rejected") && arguments.has("no-rejected"))
        throw Failure(Text::tr("Give --rejected or --no-rejected, not both."));
    for (const char *option : {"rejected", "no-rejected"}) {
        if (arguments.has(option) && std::ranges::count(request.kinds, ExerciseKind::Trace) == 0)
            throw Failure(Text::tr("--%1 goes with --kind trace.").arg(option));
    }
    return request;
}

int runWorksheet(const Arguments &arguments)
{
    const WorksheetRequest request = readRequest(arguments);
    const auto isPdf = [](const QString &path) {
        return path.endsWith(".pdf", Qt::CaseInsensitive);
    };
    if (!isPdf(arguments.output()) || (arguments.has("key") && !isPdf(arguments.value("key"))))
        throw Failure(Text::tr("-o, and --key if given, need a file that ends in .pdf."));
    withoutDisplay([&] {
        runInTerminal(arguments, [&](const Task &task) {
            const Variants variants = findVariants(request, task);
            if (const std::optional<QString> shortage = shortageOf(request, variants))
                throw Failure(
                    inTurn({*shortage,
                            Text::tr("Give --repeat, or ask for fewer or for a larger size.")}));
            writeWorksheets(request, variants, arguments.output(), arguments.value("key"), task);
        });
    });
    return Done;
}

} // namespace

Command worksheetCommand()
{
    return {
        "worksheet", "N", Text::tr("Make worksheets and their answer key, as PDF."),
        QList<QCommandLineOption>{
            {"kind", Text::tr("What the student completes. Join several with commas."),
             "trace|tree|complete|strike"},
            {"copies", Text::tr("How many different variants. Default: 1."), "C"},
            {"seed", Text::tr("The same seed gives the same sheets. Default: 1."), "S"},
            {"repeat", Text::tr("Repeat the variants if the size has too few.")},
            {"rejected", Text::tr("Give each rejected square a row in a trace.")},
            {"no-rejected",
             Text::tr("Leave the rejected squares out of a trace, which is the default.")},
            {"title", Text::tr("The course's title."), Text::tr("TEXT")},
            {"date", Text::tr("The date, as it should be printed."), Text::tr("TEXT")},
            {"points", Text::tr("What each exercise is worth."), "P"},
            {"instructions", Text::tr("Your own instructions, above the task."), Text::tr("TEXT")},
            outputOption(),
            {"key", Text::tr("The file for the answers."), Text::tr("FILE")},
            {"chess", Text::tr("Name squares as in chess.")}}
            + methodOptions() + conventionOptions(),
        runWorksheet};
}

} // namespace nqueens
