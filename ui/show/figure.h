#pragma once

#include "show/theme.h"

#include <functional>

namespace nqueens {

// A picture of one place in something that plays: a board, a tree, code or a chart. It holds all
// that it needs, so any thread may paint it.
struct Figure
{
    // Below a fraction of 1, it is on its way from the place before.
    using Paint = std::function<void(QPainter &painter, const QRectF &area, double fraction)>;

    QString title;
    Paint paint;
    double share = 1;     // of the width, against the figures beside it
    double aspect = 1;    // the height over the width that it likes
    double leastSide = 0; // in points, below which its numbers cannot be read
};

// In a frame, under its title.
void paintFramed(QPainter &painter, const QRectF &area, const Theme &theme, const Figure &figure);

} // namespace nqueens
