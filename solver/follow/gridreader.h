#pragma once

#include "answers/gridrows.h"
#include "base/task.h"
#include "follow/printout.h"

#include <optional>
#include <set>

namespace nqueens::follow {

// How a program draws its board. Marking's finders expect full boards, and pass over one that is
// nearly empty or crowded. So the grids that they do read only teach how to read all the others.
struct GridStyle
{
    int size = 0;
    bool isFen = false;
    bool isTight = false;
    bool isSpacedOut = false; // by blank lines between its rows
    std::size_t cells = 0;    // in a row with its labels, or in a whole board on one line
    std::size_t margin = 0;   // cells before the first square
    std::set<Cell> queens = {};
    std::set<Cell> empties = {};
    bool hasOtherSizes = false; // in the sample

    static std::optional<GridStyle> learn(std::string_view sample, std::optional<int> size,
                                          const Task &task);
};

Printout readGrids(std::string_view text, const GridStyle &style, const Task &task);

} // namespace nqueens::follow
