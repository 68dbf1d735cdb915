#pragma once

#include "local/board.h"
#include "local/step.h"

namespace nqueens::local {

// An attacked queen that appears on a square, or is one no longer.
struct Flip
{
    Square queen;
    bool isAttacked = false;
};

Bits attackedRowsOf(const Board &board);

// Tells which queens each move brings under attack, and which it frees.
class AttackWatch
{
public:
    // It refers to the board for as long as it lives.
    explicit AttackWatch(const Board &board);

    // After the board has made the move. Adds to `flips`.
    void follow(const RepairStep &move, std::vector<Flip> &flips);

private:
    static constexpr int pageLines = 4096;

    int &rowsOn(int line);
    void toggleOnLines(Square queen);

    const Board &m_board;
    Bits m_attackedRows;
    // For each line, the exclusive or of its attacked queens' rows. When only one is left, that
    // names it without a search.
    std::vector<std::vector<int>> m_pages;
};

} // namespace nqueens::local
