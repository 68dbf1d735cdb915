#pragma once

#include "show/boardcanvas.h"
#include "show/boardlayout.h"
#include "show/sentence.h"

namespace nqueens {

// What any board shows at one moment, from the back to the front. The window makes an item of each
// part, and an export paints them in turn.
struct BoardPicture
{
    using Marks = std::function<void(QPainter &painter, const BoardLayout &layout)>;
    // The lines in view of a board that may be far larger than a puzzle.
    struct Part
    {
        Square corner;
        int lines = 0;
        int wholeSize = 0;

        Square within(Square square) const
        {
            return {square.row - corner.row, square.column - corner.column};
        }
    };

    Scene scene;      // Its puzzle has the squares that are drawn.
    Marks under = {}; // with the coordinates
    std::vector<Piece> queens = {};
    Marks over = {};
    Sentence sentence = {};
    bool hasRowCounts = false;
    bool hasSquares = true; // or else the marks paint all that there is
    Part part = {{}, scene.puzzle.size(), scene.puzzle.size()};

    BoardLayout layoutIn(const QRectF &area) const { return {area, scene, hasRowCounts}; }
    // Makes the queens on these squares fit their rings.
    void ring(const std::vector<Square> &squares, double presence = 1);
    void ring(const std::vector<Conflict> &conflicts);

    // Without the sentence.
    void paint(QPainter &target, const BoardLayout &layout) const;
};

} // namespace nqueens
