#pragma once

#include "follow/printout.h"
#include <optional>

namespace nqueens::follow {

// A program may search several sizes in turn. A list of columns does not show how large its board
// is, so a line may begin with "size 8", which holds for the boards from there on. Without such
// lines, a search ends where the next one starts over.
struct KeptSize
{
    int stated = 0; // if it is not
    bool hasOthers = false;
};

// Drops the boards of all sizes but one: the wanted size if it is there, or else the largest.
KeptSize keepOneSize(Printout &printout, std::string_view text, std::optional<int> wanted);

} // namespace nqueens::follow
