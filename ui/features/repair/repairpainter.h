#pragma once

#include "local/moment.h"
#include "show/boardlayout.h"
#include "show/boardpicture.h"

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

    bool showsSquares() const { return patch.side <= maxSize; }
};

// Between a board's rectangle and its squares, as the search sees them.
QPointF centreOf(Square square, const QRectF &board, const Scene &scene, const local::Patch &patch);
Square squareNear(QPointF point, const QRectF &board, const Scene &scene,
                  const local::Patch &patch);

// A run on its way from one step to another, which may be any two in either order.
struct RepairFrame
{
    std::shared_ptr<const local::Moment> before;
    std::shared_ptr<const local::Moment> after;
    double fraction = 1;
};

BoardPicture repairPicture(const Scene &scene, const RepairFrame &frame, const RepairLook &look);

// For a board too large to be a puzzle, the largest empty one.
Puzzle puzzleOf(const local::Setup &setup);
void paintRepairCoordinates(QPainter &painter, const BoardLayout &layout, const Scene &scene,
                            const local::Moment &moment, const local::Patch &patch);

} // namespace nqueens
