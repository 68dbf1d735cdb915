#pragma once

#include "index/solutions.h"

#include <memory>

namespace nqueens {

// How many solutions have a queen on each square, by row and column.
using SquareUse = std::array<std::array<Count, maxSize>, maxSize>;

// What only a look at every solution tells: where those that pass a sieve are, and which squares
// they use. It stores a count per subtree and no solution, and can be read while it is taken.
class Census
{
public:
    Census(std::shared_ptr<const Index> index, Sieve sieve);

    // The puzzle must be within reach.
    void take(const Task &task);

    Count found() const;
    bool isComplete() const;
    SquareUse squareUse() const;

    // Up to `limit` solutions, from the one with this number among those counted.
    std::vector<Queens> solutions(Count from, Count limit, const Task &task = {}) const;

private:
    struct Mark
    {
        Queens prefix;
        Count before = 0;
    };

    const std::shared_ptr<const Index> m_index;
    const Sieve m_sieve;

    mutable std::mutex m_mutex;
    std::vector<Mark> m_marks; // the subtrees that hold a solution
    SquareUse m_squareUse{};
    Count m_found = 0;
    bool m_isComplete = false;
};

} // namespace nqueens
