#pragma once

#include "base/task.h"
#include "board/puzzle.h"
#include "board/queens.h"

namespace nqueens {

// Finds the solutions that a turn leaves unchanged, by placing each queen with all its images.
class TurnSearch
{
public:
    // The turn is by one quarter or by two.
    TurnSearch(const Puzzle &puzzle, int quarters, const Task &task);

    // Those that start with these queens, in Plain's order.
    void visit(const Queens &prefix, const std::function<void(const Queens &)> &found);

private:
    struct Taken
    {
        Mask rows = 0;
        Mask columns = 0;
        Count rising = 0;
        Count falling = 0;
    };

    void fill(const Taken &taken, const RowMasks &allowed,
              const std::function<void(const Queens &)> &found);
    bool placeWithImages(Square first, const RowMasks &allowed, Taken &taken);

    Puzzle m_puzzle;
    int m_size;
    int m_quarters;
    const Task &m_task;
    std::array<int, maxSize> m_columns{};
};

} // namespace nqueens
