#include "index/solutions.h"

#include "base/parallel.h"
#include "board/solvability.h"
#include "board/symmetry.h"
#include "index/turnsearch.h"
#include <cmath>

namespace nqueens {
namespace {

// How much longer it takes to list a solution than to pass it by, roughly.
constexpr double listingCost = 2;

// The top half of a symmetric solution decides it, and eight rows of that are searched at once.
int depthFor(const Index &index, Sieve sieve)
{
    return sieve.symmetric ? std::max(0, index.puzzle().size() / 2 - 8) : index.plan().depth;
}

bool isFirstOfItsClass(const Queens &solution, const Rules &rules)
{
    if (rules.method().keepsPlainOrder())
        return isFundamental(solution);
    std::vector<Queens> images = symmetryClass(solution);
    rules.sortInSearchOrder(images, rules.root());
    return images.front() == solution;
}

} // namespace

void listSubtrees(const Index &index, const Queens &first, Sieve sieve,
                  const std::function<bool(const Queens &prefix, std::span<const Queens>)> &consume,
                  const Task &task)
{
    if (hasEmptyLine(index.puzzle()))
        return;
    const int size = index.puzzle().size();
    const Method method = sieve.symmetric ? Method() : index.method();
    Prefixes prefixes(index.puzzle(), depthFor(index, sieve), first, method);
    const bool endsAtHalf = sieve.fundamental && method.order == Order::Left;
    const auto next = [&] {
        std::optional<Queens> prefix = prefixes.next();
        // From here on, every solution comes after its mirror image.
        if (endsAtHalf && prefix && *prefix > mirrored(*prefix, size))
            prefix.reset();
        return prefix;
    };
    const auto list = [&](const Queens &prefix, const Task &part) {
        std::vector<Queens> found;
        if (sieve.symmetric)
            TurnSearch(index.puzzle(), 2, part).visit(prefix, [&](const Queens &solution) {
                found.push_back(solution);
            });
        else
            found = index.kernel().solutions(prefix, part);
        if (sieve.fundamental) {
            std::erase_if(found, [&](const Queens &solution) {
                return sieve.symmetric ? !isFundamental(solution)
                                       : !isFirstOfItsClass(solution, index.kernel().rules());
            });
        }
        return found;
    };
    mapInOrder(next, list, consume, task);
}

Count listSolutions(Index &index, const SolutionRange &range, const SolutionSink &sink,
                    const Task &task)
{
    if (hasEmptyLine(index.puzzle()))
        return 0;
    Step start;
    double seekShare = 0; // of the whole work
    if (range.sieve.keepsAll() && range.from > 1) {
        const Goal goal{.solution = range.from};
        if (!index.covers(goal)) {
            const auto from = static_cast<double>(range.from);
            const double listed =
                std::clamp(index.plan().solutions - from, 0.0, static_cast<double>(range.limit));
            seekShare = from / (from + listingCost * listed);
            index.build(
                {task.stop, task.threads, [&](double share) { task.report(seekShare * share); }},
                goal);
        }
        start = index.milestoneBefore(goal);
    }

    const Count skipped = range.from - 1;
    const Count last = skipped + std::min(range.limit, unlimited - skipped);
    const double subtreesLeft =
        subtreesToList(index, range.sieve) * std::max(1 - index.progress(start), 1e-9);
    const double solutionsToMeet = static_cast<double>(last - start.counters.solutions) + 1;
    Count met = start.counters.solutions;
    Count subtrees = 0;
    const auto consume = [&](const Queens &, std::span<const Queens> found) {
        const Count first = std::max(met, skipped);
        const Count end = std::min<Count>(met + found.size(), last);
        if (first < end)
            sink(first + 1, found.subspan(first - met, end - first));
        met += found.size();
        const double share =
            std::max(static_cast<double>(++subtrees) / subtreesLeft,
                     static_cast<double>(met - start.counters.solutions) / solutionsToMeet);
        task.report(seekShare + (1 - seekShare) * share);
        return met < std::max(last, range.from);
    };
    listSubtrees(index, start.path, range.sieve, consume, task);
    return met;
}

std::vector<Queens> collectSolutions(Index &index, const SolutionRange &range, const Task &task)
{
    std::vector<Queens> all;
    const auto keep = [&](Count, std::span<const Queens> found) {
        all.insert(all.end(), found.begin(), found.end());
    };
    listSolutions(index, range, keep, task);
    return all;
}

double subtreesToList(const Index &index, Sieve sieve)
{
    const double all = sieve.symmetric ? std::pow(index.puzzle().size(), depthFor(index, sieve))
                                       : index.plan().subtrees;
    return all / (sieve.fundamental ? 2 : 1);
}

} // namespace nqueens
