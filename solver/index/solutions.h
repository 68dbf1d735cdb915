#pragma once

#include "index/index.h"

#include <span>

namespace nqueens {

// A stretch of a puzzle's solutions, in search order.
struct SolutionRange
{
    Count from = 1;
    Count limit = unlimited;
    bool fundamental = false; // Keeps the first of each symmetry class, and counts among those.
};

using SolutionSink = std::function<void(Count firstNumber, std::span<const Queens> solutions)>;

// Streams the solutions to the sink, in flat memory and on all the task's threads. Returns the
// number of the last solution met, which is the total when the range runs past the end.
Count listSolutions(Index &index, const SolutionRange &range, const SolutionSink &sink,
                    const Task &task = {});

// The same for a range that is short enough to hold.
std::vector<Queens> collectSolutions(Index &index, const SolutionRange &range,
                                     const Task &task = {});

// Hands over the solutions of each planned subtree from `first` on, until `consume` returns false.
void listSubtrees(const Index &index, const Queens &first, bool fundamental,
                  const std::function<bool(const Queens &prefix, std::span<const Queens>)> &consume,
                  const Task &task);

} // namespace nqueens
