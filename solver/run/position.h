#pragma once

#include "search/method.h"
#include "search/step.h"

#include <vector>

namespace nqueens {

// Why a candidate of an open row is not among its squares left.
struct Strike
{
    Square square;
    std::optional<Square> attacker; // the first queen that attacks it, if any does
    int wave = 0;                   // that drops it otherwise, from 1
    int emptiedRow = 0;             // that a queen on it would then leave without a square
    bool isNew = false;             // It was left until the latest queen came.
};

// What a method knew when it chose the square of a step.
struct Grounds
{
    int squaresInRow = 0;    // that were left when it picked the row
    int rowsOpen = 0;        // at that time, this one included
    bool isRowTied = false;  // Another open row had as few.
    bool isFirstTry = false; // in this visit to the row
    int struck = 0;          // how many squares left in other rows the square attacks
};

// A square that the search has tried, and moved on from.
struct Tried
{
    // Explored is either of the last two, where telling them apart would take too long.
    enum class Outcome : std::uint8_t { Attacked, Explored, InVain, Solved };

    Square square;
    Outcome outcome = Outcome::Attacked;
};

// What a step looks like. Its search derives it, so that a view works out no rule of its own.
// Squares are as the search sees them.
struct Position
{
    Event event = Event::Start;
    Count number = 0; // of the step
    Counters counters;
    bool isLast = false;

    std::vector<Square> queens;   // that the search has placed, the latest last
    std::optional<Square> square; // that was rejected, filled or emptied
    std::optional<int> row;       // where the event happens; a solution has none
    Count solution = 0;           // its number, on a solution that has one

    std::optional<int> currentRow;   // where the search is working, or is about to resume
    std::vector<Tried> tried;        // so far, in the event's row
    std::vector<Square> attacked;    // in the open rows, and not marked otherwise
    RowMasks squaresLeft{};          // in each open row
    std::vector<Square> attackers;   // every queen, in the order in which they are blamed
    std::optional<Square> attacker;  // of a rejected square
    std::optional<Square> returnsTo; // the queen that a backtrack goes back to
    bool isDeadEnd = false;          // A backtrack's row never had a safe square.

    std::optional<int> nextRow;       // the one to fill, unless the board is full
    std::optional<Square> nextSquare; // to try in place of this one, or of the queen returned to

    Method method;
    // The rest is filled in only by a method that uses the squares left.
    Mask openRows = 0;
    std::vector<Strike> strikes; // those of queens first, then wave by wave
    Grounds grounds;
    std::optional<int> emptyRow; // the top one with no square left, if the method looks ahead
    int rowsAhead = 0;           // That row is this one among the open rows, from the top.

    // A solution on its own, outside any search.
    static Position ofSolution(const Queens &queens, Count number);

    bool hasQueenOn(Square at) const;
    bool hasTried(Square at) const;
    bool isLeft(Square at) const { return contains(squaresLeft[at.row], at.column); }
    bool isOpen(int line) const { return contains(openRows, line); }
    int countLeft(int line) const { return std::popcount(squaresLeft[line]); }
    std::optional<Square> attackerOf(Square at) const;
    std::optional<Strike> strikeOn(Square at) const;
};

} // namespace nqueens
