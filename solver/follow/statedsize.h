#pragma once

#include "follow/printout.h"
#include <optional>

namespace nqueens::follow {

// A list of columns does not show how large its board is, so a line may begin with "size 8". That
// holds for the boards from there on.
struct StatedSize
{
    int size = 0; // if none is stated
    bool hasOthers = false;
};

// Drops the boards of all stated sizes but one: the wanted size if it is there, or else the last.
StatedSize keepOneSize(Printout &printout, std::string_view text, std::optional<int> wanted);

} // namespace nqueens::follow
