#pragma once

#include "follow/followed.h"
#include "run/position.h"
#include "search/treenode.h"

// What the steps of a followed program look like, in the terms of our own search.
namespace nqueens::follow {

Position positionAt(const Followed &followed, Count step);

// The path to the step's queen, and the squares that were tried on the way.
std::vector<TreeNode> outlineAt(const Followed &followed, Count step, bool hasRejected);

std::span<const Finding> findingsAt(const Followed &followed, Count step);
std::span<const Finding> findingsUpTo(const Followed &followed, Count step);

} // namespace nqueens::follow
