#pragma once

#include "base/task.h"
#include "board/puzzle.h"

namespace nqueens::follow {

// The rows without a queen, and the squares in them that are still to be tried.
struct OpenSquares
{
    Mask rows = 0;
    RowMasks squares{};

    static OpenSquares ofSize(int size);
    OpenSquares with(Square queen) const;
};

struct Loss
{
    Count solutions = 0;
    bool isExact = true; // or else there are at least so many
};

// Counts the solutions that lie beyond skipped squares. One square of a large board can hide
// billions, so all counts share an allowance of work.
class LossCounter
{
public:
    LossCounter(Count boards, const Task &task);

    Loss count(const OpenSquares &open, Count enough = unlimited);

private:
    void search(const OpenSquares &open, Loss &loss, Count enough);

    const Task &m_task;
    Count m_allowance;
    Count m_left = 0; // for this count
};

} // namespace nqueens::follow
