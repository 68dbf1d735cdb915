#pragma once

#include "base/task.h"
#include "board/puzzle.h"
#include "board/queens.h"

// Whether a puzzle has a solution, found without the search that is shown: that one can take
// centuries to reach a last row in which no queen can stand. The puzzle must be free of conflicts.
namespace nqueens {

// Whether blocked squares and given queens leave a row or a column with no square. It answers at
// once, and if so there is no solution.
bool hasEmptyLine(const Puzzle &puzzle);

// Nothing if it cannot tell without placing more queens than that.
std::optional<bool> hasSolutionWithin(const Puzzle &puzzle, int queens);

// Always the same one.
std::optional<Queens> anySolution(const Puzzle &puzzle, const Task &task = {});
// The one that the plain search meets first, which takes longer to find.
std::optional<Queens> firstSolution(const Puzzle &puzzle, const Task &task = {});

} // namespace nqueens
