#pragma once

#include "show/theme.h"

#include <QStringList>
#include <functional>
#include <optional>

namespace nqueens {

// A picture of one place in something that plays: a board, a tree, code or a chart. It holds all
// that it needs, so any thread may paint it.
struct Figure
{
    // Below a fraction of 1, it is on its way from the place before.
    using Paint = std::function<void(QPainter &painter, const QRectF &area, double fraction)>;

    // For a medium that sets its own text.
    struct Code
    {
        QStringList lines;
        int marked = -1;
        QStringList state = {}; // under its name
    };

    static constexpr int typeSize = 14;

    QString title;
    Paint paint;
    QSizeF size = {420, 290}; // the least in which its type has that size
    double aspect = 1;        // the height over the width that it likes
    double leastSide = 0;     // in points, below which its numbers cannot be read
    std::optional<Code> code = {};
};

// With its frame and title.
QSizeF framedSize(const Figure &figure);

// In a frame, under its title.
void paintFramed(QPainter &painter, const QRectF &area, const Theme &theme, const Figure &figure);

} // namespace nqueens
