#pragma once

#include "board/puzzle.h"

namespace nqueens {

constexpr int challengeCount = 20;

// Puzzles to solve by hand, each with exactly one solution. They are in the order of how many
// queens the search places before it has tried everything.
std::vector<Puzzle> challenges();

} // namespace nqueens
