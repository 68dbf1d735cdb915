#include "count/counter.h"

#include "base/parallel.h"
#include "board/solvability.h"
#include "count/coloursplit.h"
#include "index/kernel.h"
#include "index/plan.h"
#include "index/turnsearch.h"

namespace nqueens {
namespace {

template <typename Next, typename CountUnit>
Count countUnits(Next next, double units, CountUnit countUnit, const Task &task, Part part,
                 CountState state, const std::function<void(const CountState &)> &onUnit)
{
    Count position = 0;
    const auto nextOfPart = [&] {
        while (true) {
            task.throwIfCancelled();
            auto unit = next();
            const Count at = position++;
            if (!unit || (at % part.count == part.index - 1 && at / part.count >= state.unitsDone))
                return unit;
        }
    };
    const auto resumedAt = static_cast<double>(state.unitsDone);
    const double left = std::max(1.0, units / static_cast<double>(part.count) - resumedAt);
    CountState now = state;
    mapInOrder(
        nextOfPart, countUnit,
        [&](const auto &, Count solutions) {
            now = {now.unitsDone + 1, now.solutions + solutions};
            if (onUnit)
                onUnit(now);
            task.report((static_cast<double>(now.unitsDone) - resumedAt) / left);
            return true;
        },
        task);
    return now.solutions;
}

} // namespace

int unitScheme(const Puzzle &puzzle)
{
    return puzzle.isEmpty() ? 0 : 1 + Plan(puzzle).depth;
}

Count countSolutions(const Puzzle &puzzle, const Task &task, Part part, CountState from,
                     const std::function<void(const CountState &)> &onUnit)
{
    if (hasEmptyLine(puzzle))
        return 0;
    if (puzzle.isEmpty()) {
        const ColourSplit split(puzzle.size());
        const std::vector<Mask> sets = split.rowSets(task);
        auto at = sets.begin();
        return countUnits([&] { return at != sets.end() ? std::optional(*at++) : std::nullopt; },
                          static_cast<double>(sets.size()),
                          [&](Mask rows, const Task &own) { return split.countFor(rows, own); },
                          task, part, from, onUnit);
    }
    const Plan plan(puzzle);
    const Kernel kernel(puzzle);
    Prefixes prefixes(puzzle, plan.depth);
    return countUnits([&] { return prefixes.next(); }, plan.subtrees,
                      [&](const Queens &prefix, const Task &own) {
                          return kernel.tally(prefix, own)[puzzle.size() - 1];
                      },
                      task, part, from, onUnit);
}

Count countFundamental(int size, Count solutions, const Task &task)
{
    // Burnside's lemma. Only on the smallest board does a mirror leave a solution unchanged.
    if (size == 1)
        return solutions;
    const auto unchangedBy = [&](int quarters) {
        Count found = 0;
        TurnSearch(Puzzle(size), quarters, task).visit({}, [&](const Queens &) { ++found; });
        return found;
    };
    return (solutions + unchangedBy(2) + 2 * unchangedBy(1)) / 8;
}

} // namespace nqueens
