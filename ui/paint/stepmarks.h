#pragma once

#include "search/step.h"

namespace nqueens {

// What a step marks on the board, whatever the style of drawing.
struct StepMarks
{
    StepMarks(const Puzzle &puzzle, const Step &step);

    std::optional<int> currentRow;
    std::vector<Square> tried;
    std::vector<Square> attacked; // and not marked otherwise
    std::optional<Square> attacker;
    std::optional<Square> returnsTo; // the queen that a backtrack goes back to
};

} // namespace nqueens
