#pragma once

#include "answers/tokens.h"

namespace nqueens {

// What stands in a square of a grid. Cells are equal if they are written alike.
using Cell = char32_t;
constexpr Cell queenCell = 2000; // Q, or a picture of a queen
constexpr Cell blankCell = 2001;

constexpr Cell numberCell(int number)
{
    return static_cast<Cell>(number + 1);
}
constexpr bool isNumber(Cell cell)
{
    return cell < queenCell;
}

struct GridRow
{
    int line = 0;
    std::u32string cells;
    std::string_view written = {};
    Signature punctuation = 0; // the kinds that its line has
    int labelBytes = 0;        // of what stands before it on its line
    bool isTight = false;      // no spaces between its cells
    bool isAfterGap = false;   // a blank line, a border or an outer bracket
    bool hasWideGap = false;   // as between boards that stand side by side
};

// Whatever on a line could be rows of a grid, with their labels and borders still on them.
std::vector<GridRow> readGridRows(int line, Tokens tokens);

// A line such as +---+---+ or ├───┼───┤, which no row could be.
bool isBorder(Tokens tokens);

std::size_t distinctCells(std::u32string cells);
Cell commonestCell(std::u32string cells);

} // namespace nqueens
