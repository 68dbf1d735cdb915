#pragma once

#include "follow/printout.h"
#include <optional>

namespace nqueens::follow {

// A program may search several sizes in turn. A list of columns does not show how large its board
// is, so a line may begin with "size 8", which holds for the boards from there on. Without such
// lines, a search ends where the next one starts over.
//
// Drops the boards of all sizes but one: the wanted size if it is there, or else the largest.
// Returns that size if a line states it, and otherwise 0.
int keepOneSize(Printout &printout, std::string_view text, std::optional<int> wanted);

} // namespace nqueens::follow
