#pragma once

#include "base/task.h"
#include "follow/printout.h"

#include <optional>

namespace nqueens::follow {

// The boards or moves of a search. A program may print in several forms, so the start of the text
// decides which one shows the search, and all else is the program's own words.
Printout readPrintout(std::string_view text, std::optional<int> size, const Task &task);

} // namespace nqueens::follow
