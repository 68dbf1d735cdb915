#pragma once

#include "answers/tokens.h"
#include "board/square.h"

#include <optional>

namespace nqueens::follow {

struct Move
{
    Square square; // in the program's own numbers
    bool isRemoval = false;
    bool isSentence = false;
};

// "place 1 2", "remove 1 2", or a sentence such as "Step 7: Queen placed at row 1, col 2". Any
// other word might say that the move was not made.
std::optional<Move> moveIn(Tokens line);

} // namespace nqueens::follow
