#pragma once

#include "board/square.h"

#include <optional>
#include <span>
#include <vector>

namespace nqueens {

enum class LackingTest : std::uint8_t { Column, Diagonals, OneDiagonal, BeyondNeighbours };

struct Mistake
{
    std::optional<LackingTest> test; // if only one fits
    bool isWhole = false;            // The boards are all that it prints, and not just the first.
};

// Runs searches that each lack one test, by rows and by columns, and tells if one of them prints
// these boards.
Mistake knownMistake(std::span<const std::vector<Square>> boards, int size);

} // namespace nqueens
