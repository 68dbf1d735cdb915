#include "search/step.h"

namespace nqueens {

std::optional<Square> firstAttacker(const Puzzle &puzzle, const Queens &queens, Square target)
{
    for (const Square given : puzzle.givenQueens()) {
        if (attacks(given, target))
            return given;
    }
    for (int row = 0; row < queens.count(); ++row) {
        if (attacks(queens.square(row), target))
            return queens.square(row);
    }
    return std::nullopt;
}

std::optional<int> candidateAfter(const Puzzle &puzzle, Square square)
{
    const Mask rest = puzzle.candidates(square.row) & ~columnsBefore(square.column + 1);
    if (rest == 0)
        return std::nullopt;
    return firstColumn(rest);
}

} // namespace nqueens
