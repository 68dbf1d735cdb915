#pragma once

#include "follow/numberruns.h"

namespace nqueens::follow {

struct ListedBoards
{
    Printout printout;
    bool isSearch = false; // Its boards grow, and mostly by one queen at a time.
};

// Picks the runs that are the boards of a search, by the words before them, and works out how
// they are written: as lists or pairs, with which padding, and from which end.
ListedBoards readLists(const NumberRuns &found, std::optional<int> size);

} // namespace nqueens::follow
