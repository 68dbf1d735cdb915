#include "backtracking/reading/textboard.h"

#include "answers/writtenboard.h"

namespace nqueens {

Puzzle TextBoard::puzzle() const
{
    Puzzle made(size);
    for (const Square square : queens)
        made.setGiven(square);
    for (const Square square : blocked)
        made.setBlocked(square);
    return made;
}

std::optional<Queens> TextBoard::solution() const
{
    if (!isFull() || !areSolution(queens))
        return std::nullopt;
    Queens columns;
    for (const Square queen : queens)
        columns.push(queen.column);
    return columns;
}

} // namespace nqueens
