#include "board/solvability.h"

#include <cstdlib>

namespace nqueens {
namespace {

// The rows and columns that have no queen yet, and the squares that are left in those rows.
struct Remainder
{
    explicit Remainder(const Puzzle &puzzle)
        : rows(columnsBefore(puzzle.size())), columns(rows), squares(puzzle.openSquares())
    {}

    Remainder with(Square queen) const
    {
        Remainder rest = *this;
        rest.rows &= ~maskOf(queen.row);
        rest.columns &= ~maskOf(queen.column);
        const Mask column = maskOf(queen.column);
        for (Mask each = rest.rows; each != 0; each = withoutFirst(each)) {
            const int row = firstColumn(each);
            const int distance = std::abs(row - queen.row);
            rest.squares[row] &= ~(column | column << distance | column >> distance);
        }
        return rest;
    }

    Mask rows;
    Mask columns;
    RowMasks squares;
};

// A row or a column, and where along it the squares are left.
struct Line
{
    bool isRow = true;
    int index = 0;
    Mask places = 0;

    Square square(int place) const { return isRow ? Square{index, place} : Square{place, index}; }
};

// The one with the fewest squares left. There must be a row to fill.
Line tightestLine(const Remainder &rest)
{
    Line tightest{true, firstColumn(rest.rows), rest.squares[firstColumn(rest.rows)]};
    const auto consider = [&](const Line &line) {
        if (std::popcount(line.places) < std::popcount(tightest.places))
            tightest = line;
    };
    RowMasks byColumn{};
    for (Mask each = rest.rows; each != 0; each = withoutFirst(each)) {
        const int row = firstColumn(each);
        consider({true, row, rest.squares[row]});
        for (Mask left = rest.squares[row]; left != 0; left = withoutFirst(left))
            byColumn[firstColumn(left)] |= maskOf(row);
    }
    for (Mask each = rest.columns; each != 0; each = withoutFirst(each))
        consider({false, firstColumn(each), byColumn[firstColumn(each)]});
    return tightest;
}

using ColumnsByRow = std::array<int, maxSize>;

// Changes `solution` only if it succeeds, and then only in the rows that were left.
bool complete(const Remainder &rest, ColumnsByRow &solution, const Task &task)
{
    if (rest.rows == 0)
        return true;
    task.throwIfCancelled();
    const Line line = tightestLine(rest);
    for (Mask places = line.places; places != 0; places = withoutFirst(places)) {
        const Square queen = line.square(firstColumn(places));
        if (complete(rest.with(queen), solution, task)) {
            solution[queen.row] = queen.column;
            return true;
        }
    }
    return false;
}

// The budget goes below 0 if it runs out.
bool canComplete(const Remainder &rest, int &budget)
{
    if (rest.rows == 0)
        return true;
    const Line line = tightestLine(rest);
    for (Mask places = line.places; places != 0 && --budget >= 0; places = withoutFirst(places)) {
        if (canComplete(rest.with(line.square(firstColumn(places))), budget))
            return true;
    }
    return false;
}

} // namespace

std::optional<bool> hasSolutionWithin(const Puzzle &puzzle, int queens)
{
    const bool hasOne = canComplete(Remainder(puzzle), queens);
    return queens >= 0 ? std::optional(hasOne) : std::nullopt;
}

bool hasEmptyLine(const Puzzle &puzzle)
{
    return tightestLine(Remainder(puzzle)).places == 0;
}

std::optional<Queens> anySolution(const Puzzle &puzzle, const Task &task)
{
    ColumnsByRow columns{};
    if (!complete(Remainder(puzzle), columns, task))
        return std::nullopt;
    Queens solution;
    solution.extend(puzzle.size(), [&](int row) { return columns[row]; });
    return solution;
}

std::optional<Queens> firstSolution(const Puzzle &puzzle, const Task &task)
{
    Remainder rest(puzzle);
    ColumnsByRow known{};
    if (!complete(rest, known, task))
        return std::nullopt;

    // Row by row, only a square to the left of the known solution's can lead to an earlier one.
    Queens first;
    for (int row = 0; row < puzzle.size(); ++row) {
        Mask places = rest.squares[row];
        while (firstColumn(places) != known[row]
               && !complete(rest.with({row, firstColumn(places)}), known, task))
            places = withoutFirst(places);
        first.push(firstColumn(places));
        rest = rest.with(first.square(row));
    }
    return first;
}

} // namespace nqueens
