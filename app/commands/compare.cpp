#include "cli/arguments.h"
#include "cli/terminal.h"
#include "core/numbers.h"
#include "core/outputfile.h"
#include "core/text.h"
#include "notation/comparisonwriter.h"

namespace nqueens {
namespace {

QStringList formats()
{
    return {"text", "json", "csv"};
}

int runCompare(const Arguments &arguments)
{
    const Puzzle puzzle = arguments.convention().orient(arguments.puzzle());
    const auto format = static_cast<TableFormat>(arguments.format(formats()));
    const Until until = arguments.has("first") ? Until::FirstSolution : Until::End;
    const Count budget = arguments.number("budget", 1).value_or(defaultBudget);
    Efforts efforts;
    runInTerminal(arguments, [&](const Task &task) {
        OutputFile output(arguments.output());
        efforts = compareMethods(puzzle, until, budget, task);
        output.write(QByteArray::fromStdString(comparisonText(efforts, format)));
        output.commit();
    });
    if (std::ranges::any_of(efforts, &Effort::isStopped)) {
        printMessage(
            plural(Text::tr,
                   QT_TRANSLATE_N_NOOP("Text", "A search is stopped after %# {queen|queens} "
                                               "placed; --budget changes that."),
                   budget));
    }
    return Done;
}

} // namespace

Command compareCommand()
{
    return {
        "compare", "N", Text::tr("Show the counters of every named method."),
        QList<QCommandLineOption>{
            {"first", Text::tr("Stop at the first solution.")},
            {"budget",
             Text::tr("The most queens that one search may place. Default: %1.").arg(defaultBudget),
             "QUEENS"},
            formatOption(formats()),
            outputOption(),
            threadsOption()}
            + puzzleOptions(),
        runCompare};
}

} // namespace nqueens
