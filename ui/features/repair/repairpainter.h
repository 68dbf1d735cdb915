#pragma once

#include "local/moment.h"
#include "show/boardlayout.h"

namespace nqueens {

// How much of a board under repair is shown, and what is in the user's hand.
struct RepairLook
{
    struct Drag
    {
        int row = 0;
        double column = 0;
    };

    local::Patch patch;
    bool showsScores = true;
    std::optional<Drag> drag;
    std::optional<Square> cursor;

    bool showsSquares() const { return patch.side <= maxSize; }
};

// The scene of the squares that a patch shows, which gives their layout.
Scene patchScene(const Scene &scene, const local::Patch &patch);

// Between a board's rectangle and its squares, as the search sees them.
QPointF centreOf(Square square, const QRectF &board, const Scene &scene, const local::Patch &patch);
Square squareNear(QPointF point, const QRectF &board, const Scene &scene,
                  const local::Patch &patch);

// The frame's positions are those of local search.
void paintRepairBoard(QPainter &painter, const QRectF &board, const Scene &scene,
                      const Frame &frame, const RepairLook &look);
void paintRepairCoordinates(QPainter &painter, const BoardLayout &layout, const Scene &scene,
                            const local::Moment &moment, const local::Patch &patch);

} // namespace nqueens
