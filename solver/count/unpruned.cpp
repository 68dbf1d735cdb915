#include "count/unpruned.h"

#include <algorithm>
#include <numeric>

namespace nqueens {
namespace {

// The work doubles with each column that is told apart.
constexpr std::size_t mostColumnsToldApart = 12;

// Columns with no blocked square are all alike, so only the others need telling apart.
struct Columns
{
    std::vector<int> distinct;
    int alike = 0;
    bool isExact = true;
};

Columns freeColumns(const Puzzle &puzzle)
{
    Mask free = columnsBefore(puzzle.size());
    for (const Square queen : puzzle.givenQueens())
        free &= ~maskOf(queen.column);
    Mask blocked = 0;
    for (const Square square : puzzle.blockedSquares())
        blocked |= maskOf(square.column) & free;

    Columns columns;
    for (; blocked != 0 && columns.distinct.size() < mostColumnsToldApart;
         blocked = withoutFirst(blocked))
        columns.distinct.push_back(firstColumn(blocked));
    columns.alike = std::popcount(free) - static_cast<int>(columns.distinct.size());
    columns.isExact = blocked == 0;
    return columns;
}

// `boards` counts the partial boards by the set of distinct columns that their queens use.
std::vector<double> withQueen(const std::vector<double> &boards, int placed, const Columns &columns,
                              Mask candidates)
{
    std::vector<double> next(boards.size());
    for (Mask used = 0; used < boards.size(); ++used) {
        next[used] += boards[used] * std::max(0, columns.alike - (placed - std::popcount(used)));
        for (int at = 0; at < std::ssize(columns.distinct); ++at) {
            if (!contains(used, at) && contains(candidates, columns.distinct[at]))
                next[used | maskOf(at)] += boards[used];
        }
    }
    return next;
}

} // namespace

UnprunedNodes unprunedNodes(const Puzzle &puzzle)
{
    const Columns columns = freeColumns(puzzle);
    const std::vector<Square> given = puzzle.givenQueens();
    UnprunedNodes nodes{.isExact = columns.isExact};
    double anySquare = 1;
    std::vector<double> boards{1};
    boards.resize(std::size_t{1} << columns.distinct.size());
    for (int row = 0, placed = 0; row < puzzle.size(); ++row) {
        anySquare *= std::popcount(puzzle.candidates(row));
        if (std::ranges::count(given, row, &Square::row) == 0)
            boards = withQueen(boards, placed++, columns, puzzle.candidates(row));
        nodes.everything += anySquare;
        nodes.permutations += std::accumulate(boards.begin(), boards.end(), 0.0);
    }
    nodes.permutations = std::min(nodes.permutations, nodes.everything);
    return nodes;
}

} // namespace nqueens
