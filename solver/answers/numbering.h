#pragma once

#include "answers/writtenboard.h"

#include <optional>

namespace nqueens {

// Decides what the numbers of lists and pairs mean, for all that are written alike: where one
// list ends, whether the first number only counts the lists, and whether they count from 0 or 1.
void settleNumbers(WrittenBoards &boards, std::optional<int> size);

// Whether each column is there once, counted from 0 or 1, which says nothing of diagonals.
bool isPermutation(std::span<const Square> queens, int Square::*axis = &Square::column);
// Such as 1 2 3 4.
bool countsUp(const WrittenBoard &board);

} // namespace nqueens
