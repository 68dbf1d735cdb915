#include "cli/exporting.h"

#include "backtracking/nosolution.h"
#include "backtracking/solutionsdocument.h"
#include "board/solvability.h"
#include "cli/estimates.h"
#include "cli/overwriting.h"
#include "cli/terminal.h"
#include "output/export.h"

namespace nqueens {

void exportInTerminal(const Arguments &arguments, const ExportRequest &request)
{
    const QString path = arguments.output();
    for (const QString &file : request.isSeries() ? pathsOf(request, path, {}) : QStringList())
        refuseOverwritingPuzzle(arguments, file);
    // To a person, an empty list looks like a fault.
    const bool explainsNone =
        isWatched() && std::dynamic_pointer_cast<const SolutionsDocument>(request.document)
        && request.count > 0;
    const Puzzle &puzzle = request.search->puzzle();
    bool hasNone = false;
    const auto write = [&](const Task &task) {
        runExport(request, path, task);
        hasNone = explainsNone && !anySolution(puzzle, task);
    };
    runInTerminal(arguments, write, estimateExport(request, arguments.threads()));
    if (hasNone)
        printMessage(sayNoSolution(puzzle));
}

} // namespace nqueens
