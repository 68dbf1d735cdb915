#include "cli/marking.h"
#include "core/failure.h"
#include "core/text.h"

namespace nqueens {
namespace {

QStringList formats()
{
    return {"text", "json", "csv"};
}

} // namespace

QList<QCommandLineOption> markingOptions()
{
    return QList<QCommandLineOption>{
               {"any", Text::tr("Demand one or more solutions.")},
               {"all", Text::tr("Demand every solution.")},
               {"last", Text::tr("Mark only the last board, as of a local search.")},
               {"count", Text::tr("The answer is the number of solutions.")},
               formatOption(formats()),
               outputOption(),
               threadsOption()}
           + puzzleOptions();
}

MarkingRules markingRules(const Arguments &arguments, bool needsTask)
{
    MarkingRules rules{arguments.optionalPuzzle(), arguments.convention().fill};
    rules.namesOptions = true;
    bool hasTask = false;
    for (const auto &[option, demand] :
         {std::pair("any", Demand::AnySolutions), std::pair("all", Demand::AllSolutions),
          std::pair("last", Demand::LastBoard), std::pair("count", Demand::Number)}) {
        if (!arguments.has(option))
            continue;
        if (std::exchange(hasTask, true))
            throw Failure(Text::tr("Give only one of --any, --all, --last and --count."));
        rules.demand = demand;
    }
    if (needsTask && !hasTask)
        throw Failure(Text::tr("Give the task that was set: --any, --all, --last or --count."));
    return rules;
}

ReportFormat reportFormat(const Arguments &arguments)
{
    return static_cast<ReportFormat>(arguments.format(formats()));
}

ExitStatus statusFor(Verdict worst)
{
    return worst == Verdict::Correct ? Done : worst == Verdict::Wrong ? WrongAnswer : BadUsage;
}

} // namespace nqueens
