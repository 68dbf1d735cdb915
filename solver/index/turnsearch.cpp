#include "index/turnsearch.h"

#include <bit>

namespace nqueens {

TurnSearch::TurnSearch(const Puzzle &puzzle, int quarters, const Task &task)
    : m_puzzle(puzzle), m_size(puzzle.size()), m_quarters(quarters), m_task(task)
{}

void TurnSearch::visit(const Queens &prefix, const std::function<void(const Queens &)> &found)
{
    RowMasks allowed = m_puzzle.openSquares();
    for (int row = 0; row < prefix.count(); ++row)
        allowed[row] &= maskOf(prefix[row]);
    fill({}, allowed, found);
}

void TurnSearch::fill(const Taken &taken, const RowMasks &allowed,
                      const std::function<void(const Queens &)> &found)
{
    if (taken.rows == columnsBefore(m_size)) {
        Queens solution;
        for (int row = 0; row < m_size; ++row)
            solution.push(m_columns[row]);
        found(solution);
        return;
    }
    m_task.throwIfCancelled();
    const int row = std::countr_one(taken.rows);
    const auto attacked =
        static_cast<Mask>(taken.rising >> row | taken.falling >> (m_size - 1 - row));
    for (Mask rest = allowed[row] & ~(taken.columns | attacked); rest != 0;
         rest = withoutFirst(rest)) {
        if (Taken next = taken; placeWithImages({row, firstColumn(rest)}, allowed, next))
            fill(next, allowed, found);
    }
}

bool TurnSearch::placeWithImages(Square first, const RowMasks &allowed, Taken &taken)
{
    Square at = first;
    do {
        const Count rising = Count{1} << (at.column + at.row);
        const Count falling = Count{1} << (at.column + m_size - 1 - at.row);
        if (contains(taken.rows, at.row) || !contains(allowed[at.row] & ~taken.columns, at.column)
            || (taken.rising & rising) != 0 || (taken.falling & falling) != 0)
            return false;
        taken = {taken.rows | maskOf(at.row), taken.columns | maskOf(at.column),
                 taken.rising | rising, taken.falling | falling};
        m_columns[at.row] = at.column;
        for (int quarter = 0; quarter < m_quarters; ++quarter)
            at = {at.column, m_size - 1 - at.row};
    } while (at != first);
    return true;
}

} // namespace nqueens
