#pragma once

#include "answers/tokens.h"
#include "backtracking/reading/textboard.h"

namespace nqueens {

// Reads a text that is nothing but one list, or pairs, or chess squares. The finders pass over the
// short and partial ones, since in a program's output those could be anything. Nothing if it is
// something else. Throws a Failure if its squares fit no board.
std::optional<TextBoards> readBareSquares(std::span<const Line> lines, const Habits &habits);

// The same for all the numbers of a text that has no words, as one list over several lines.
std::optional<TextBoard> readWrappedList(std::span<const Line> lines, const Habits &habits);

// Each entry is the number of a column, or of a row if the search goes by columns. It is negative
// where there is no queen.
TextBoard boardOfList(const std::vector<int> &entries, Convention convention,
                      std::optional<int> knownBase = {});

} // namespace nqueens
