#pragma once

#include "search/step.h"

#include <functional>
#include <random>
#include <vector>

namespace nqueens::test {

using StepVisitor = std::function<void(const Step &step, std::optional<Square> attacker)>;

// The search as a textbook writes it, sharing no logic with the solver. Visits step 0 too.
void searchRecursively(const Puzzle &puzzle, const StepVisitor &visit);

std::vector<Step> referenceSteps(const Puzzle &puzzle);
std::vector<Queens> referenceSolutions(const Puzzle &puzzle);

// Up to three given queens that leave each other alone, and each other square blocked at this rate.
Puzzle randomPuzzle(std::mt19937 &random, int size, int percentBlocked);

// Kept small by blocking all but the squares of one solution and a few more in each row.
Puzzle narrowPuzzle(std::mt19937 &random, const Queens &solution, int extraSquaresPerRow);

// From 0. A test checks that the search finds it first.
constexpr Queens firstSolutionOf32{0,  2,  4,  1,  3,  8,  10, 12, 14, 5,  17, 23, 25, 29, 24, 30,
                                   27, 31, 26, 28, 15, 18, 9,  7,  16, 11, 20, 6,  13, 22, 19, 21};

} // namespace nqueens::test
