#pragma once

#include "board/square.h"
#include "output/treeoptions.h"
#include "run/search.h"

namespace nqueens {

// The nodes that a picture of the tree shows.
struct TreeOutline
{
    Step until;
    std::vector<TreeNode> nodes;
    std::optional<int> cutAtDepth; // if there is more below
    bool lacksRoomForRejected = false;
};

// What the options leave open is chosen to show as much as stays legible. Throws a Failure if what
// they demand is too much.
TreeOutline outlineOf(Search &search, std::optional<Count> untilStep, const TreeOptions &tree,
                      const Task &task);

} // namespace nqueens
