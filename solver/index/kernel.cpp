#include "index/kernel.h"

#include "index/sweep.h"

#include <hwy/contrib/sort/vqsort.h>

namespace nqueens {

Kernel::Kernel(const Puzzle &puzzle) : m_size(puzzle.size()), m_open(puzzle.openSquares()) {}

Tally Kernel::tally(const Queens &prefix, const Task &task) const
{
    const int row = prefix.count();
    if (row + 2 <= m_size)
        return sweep({m_size, &m_open, prefix}, nullptr, task);
    Tally tally{};
    if (row < m_size)
        tally[row] = std::popcount(m_open[row] & ~prefix.attacksOnNextRow().all());
    return tally;
}

std::vector<Queens> Kernel::solutions(const Queens &prefix, const Task &task) const
{
    const int rowsInTrail = std::clamp(m_size - 1 - prefix.count(), 0, rowsPerTrail);
    std::vector<Trail> trails;
    if (rowsInTrail == 0)
        trails.push_back(0);
    else
        sweep({m_size, &m_open, prefix}, &trails, task);

    std::vector<Queens> found;
    found.reserve(trails.size());
    thread_local const hwy::Sorter sort;
    sort(trails.data(), trails.size(), hwy::SortAscending());
    trails.erase(std::ranges::unique(trails).begin(), trails.end());

    const Mask freeColumns = columnsBefore(m_size) & ~prefix.attacksOnNextRow().columns;
    const bool leavesOneRow = rowsInTrail > 0 && prefix.count() + rowsInTrail + 1 == m_size;
    for (const Trail trail : trails) {
        Queens &queens = found.emplace_back(prefix);
        Mask unused = freeColumns;
        queens.extend(rowsInTrail, [&](int level) {
            const int column = columnInTrail(trail, level);
            unused ^= maskOf(column);
            return column;
        });
        if (leavesOneRow) {
            queens.push(firstColumn(unused));
        } else {
            Queens partial = queens;
            found.pop_back();
            complete(partial, partial.attacksOnNextRow(), found);
        }
    }
    return found;
}

// Fills the few rows that a trail has no room for.
void Kernel::complete(Queens &queens, Attacks attacks, std::vector<Queens> &found) const
{
    if (queens.count() == m_size) {
        found.push_back(queens);
        return;
    }
    for (Mask rest = m_open[queens.count()] & ~attacks.all(); rest != 0;
         rest = withoutFirst(rest)) {
        queens.push(firstColumn(rest));
        complete(queens, attacks.below(maskOf(queens.last())), found);
        queens.pop();
    }
}

} // namespace nqueens
