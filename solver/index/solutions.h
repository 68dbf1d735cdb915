#pragma once

#include "index/index.h"

#include <span>

namespace nqueens {

// Which solutions a list keeps. It numbers them among themselves.
struct Sieve
{
    bool fundamental = false; // the first of each symmetry class
    bool symmetric = false;   // those that a half turn leaves unchanged, in Plain's order

    bool keepsAll() const { return !fundamental && !symmetric; }
    bool operator==(const Sieve &) const = default;
};

// A stretch of a puzzle's solutions, in search order.
struct SolutionRange
{
    Count from = 1;
    Count limit = unlimited;
    Sieve sieve = {};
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
void listSubtrees(const Index &index, const Queens &first, Sieve sieve,
                  const std::function<bool(const Queens &prefix, std::span<const Queens>)> &consume,
                  const Task &task);

// Roughly how many it hands over in all.
double subtreesToList(const Index &index, Sieve sieve);

} // namespace nqueens
