#pragma once

#include "answers/gridrows.h"

namespace nqueens {

// Takes the labels and borders off a block of rows, tells the queens from the empty squares, and
// cuts it into boards: one below another, side by side, or one on each line.
void readGridBlock(std::span<GridRow> rows, Findings &findings);

} // namespace nqueens
