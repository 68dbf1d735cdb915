#pragma once

#include "index/index.h"

namespace nqueens {

// Gives solutions their numbers in Plain's search. For many in search order it is about as quick
// as listing them, since it keeps the solutions of the last subtree.
class SolutionNumbers
{
public:
    explicit SolutionNumbers(Index &index) : m_index(index) {}

    // Nothing for one beyond what a search that is out of reach has covered.
    std::optional<Count> of(const Queens &solution, const Task &task);

private:
    Index &m_index;
    std::vector<Queens> m_subtree;
    Count m_before = 0; // solutions before that subtree
};

} // namespace nqueens
