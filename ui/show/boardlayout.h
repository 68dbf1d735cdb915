#pragma once

#include "show/scene.h"

#include <QPainter>

namespace nqueens {

// Where the board, its coordinates and its sentence go in an area of any shape.
struct BoardLayout
{
    BoardLayout() = default;

    BoardLayout(const QRectF &area, const Scene &scene, bool hasRowCounts = false);

    QRectF board;
    double gutter = 0; // for the coordinates, above and left of the board
    QRectF caption;
};

// The height that suits a figure, as a share of its width.
double figureAspect(const Scene &scene);

void paintCoordinates(QPainter &painter, const BoardLayout &layout, const Scene &scene,
                      std::optional<int> currentRow = std::nullopt);

} // namespace nqueens
