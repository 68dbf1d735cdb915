#include "follow/losses.h"

#include <algorithm>
#include <cstdlib>

namespace nqueens::follow {
namespace {

// All in queens placed.
constexpr Count firstAllowance = 10'000'000;
constexpr Count allowancePerBoard = 8;
constexpr Count mostForOneCount = 1'000'000;

} // namespace

OpenSquares OpenSquares::ofSize(int size)
{
    OpenSquares open{columnsBefore(size)};
    open.squares.fill(open.rows);
    return open;
}

OpenSquares OpenSquares::with(Square queen) const
{
    OpenSquares open = *this;
    open.rows &= ~maskOf(queen.row);
    const Mask column = maskOf(queen.column);
    for (Mask each = open.rows; each != 0; each = withoutFirst(each)) {
        const int distance = std::abs(firstColumn(each) - queen.row);
        open.squares[firstColumn(each)] &= ~(column | column << distance | column >> distance);
    }
    return open;
}

LossCounter::LossCounter(Count boards, const Task &task)
    : m_task(task), m_allowance(firstAllowance + allowancePerBoard * boards)
{}

Loss LossCounter::count(const OpenSquares &open, Count enough)
{
    m_task.throwIfCancelled();
    const Count granted = std::min(m_allowance / 4, mostForOneCount);
    m_left = granted;
    Loss loss;
    search(open, loss, enough);
    m_allowance -= granted - m_left;
    return loss;
}

void LossCounter::search(const OpenSquares &open, Loss &loss, Count enough)
{
    if (open.rows == 0) {
        ++loss.solutions;
        return;
    }
    int tightest = 0;
    int fewest = maxSize + 1;
    for (Mask each = open.rows; each != 0 && fewest > 0; each = withoutFirst(each)) {
        if (const int left = std::popcount(open.squares[firstColumn(each)]); left < fewest) {
            fewest = left;
            tightest = firstColumn(each);
        }
    }
    for (Mask each = open.squares[tightest]; each != 0; each = withoutFirst(each)) {
        if (m_left == 0 || loss.solutions >= enough) {
            loss.isExact = false;
            return;
        }
        --m_left;
        search(open.with({tightest, firstColumn(each)}), loss, enough);
    }
}

} // namespace nqueens::follow
