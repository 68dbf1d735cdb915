#pragma once

#include "features/play/game.h"
#include "show/boardpicture.h"
#include "show/scene.h"
#include "show/sentence.h"

namespace nqueens {

// A board that somebody fills by hand. The scene's puzzle has the fixed queens and the blocks.
// Squares are as people see them.
struct HandBoard
{
    std::vector<Square> queens; // that can be moved, the latest last
    Sentence sentence;
    bool isSolved = false;
    bool marksAttacked = false;
    std::optional<Game::DeadLine> deadLine;

    std::optional<Square> hintedQueen;
    std::optional<Square> hintedSquare;
    std::optional<int> hintedRow;

    std::optional<Square> pointedAt; // It shows what a queen there attacks.
    std::optional<Square> inHand;
    // Below 1, the last queen is still dropping in, and a solution still hopping.
    double fraction = 1;

    // With these queens given too.
    Puzzle whole(const Puzzle &puzzle) const;
    std::vector<Square> deadSquares(int size) const;
};

// The conflicts that are drawn: with hundreds of queens, more lines would only hide the board.
std::vector<Conflict> shownConflicts(const Puzzle &board);

BoardPicture handPicture(const Scene &scene, const HandBoard &hand);

} // namespace nqueens
