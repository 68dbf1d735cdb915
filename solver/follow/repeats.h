#pragma once

#include "follow/trail.h"

namespace nqueens::follow {

// The boards that a trail reaches more than once, by whatever order of their queens.
struct Repeats
{
    explicit Repeats(const Trail &trail);

    // For each node, the first with the same board, or 0.
    std::vector<Trail::Index> original;
    // For each node, whether the search goes on from the same board later.
    std::vector<bool> isResumed;
    // The program puts queens down only to look at them, and comes back to search.
    bool probes = false;
};

} // namespace nqueens::follow
