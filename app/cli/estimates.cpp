#include "cli/estimates.h"

#include "backtracking/solutionsdocument.h"
#include "base/cores.h"
#include "board/solvability.h"
#include "index/wholetree.h"

namespace nqueens {
namespace {

// Rough rates, good enough to tell minutes from hours.
constexpr double linesPerSecond = 1e7;
constexpr double listingSlowdown = 2;
// Near the start of a large board, solutions are up to a hundred times rarer than in the whole
// tree.
constexpr double leastTypicalShare = 0.01;
// Progress towards a later solution is too slow to measure.
constexpr double furthestMeasured = 1e14;

} // namespace

double estimateTally(double nodes, int threads)
{
    constexpr double surelyQuick = 1e10;
    return nodes > surelyQuick ? secondsToTally(nodes) / std::min(threads, allCores()) : 0;
}

double estimateExport(const ExportRequest &request, int threads)
{
    const Extent extent = request.search->extent();
    const auto *solutions = dynamic_cast<const SolutionsDocument *>(request.document.get());
    const double total = std::max(
        1.0, solutions != nullptr ? extent.solutions / (solutions->sieve().fundamental ? 8 : 1)
                                  : extent.steps);
    const double skipped = std::min(1.0, static_cast<double>(request.first) / total);
    const double written = std::min(1 - skipped, static_cast<double>(request.count) / total);
    const double share = skipped + written;
    if (solutions != nullptr
        && (solutions->sieve().symmetric || hasEmptyLine(request.search->puzzle())
            || (share < leastTypicalShare && share * total < furthestMeasured)))
        return 0;
    if (std::holds_alternative<C64Printout>(request.format.kind))
        return share * extent.steps / (5 * linesPerSecond);
    const double lines = solutions == nullptr ? written * total : 0;
    const double cost =
        MethodKernel::costPerNode(request.search->puzzle(), request.search->method());
    return lines / linesPerSecond
           + estimateTally((skipped + listingSlowdown * written) * extent.nodes * cost, threads);
}

} // namespace nqueens
