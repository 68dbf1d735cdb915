#pragma once

#include <QRectF>
#include <vector>

namespace nqueens {

// Figures in one or two rows or columns, in their order, whichever lets their type be largest.
struct Arrangement
{
    // `sizes` are the least that they need.
    Arrangement(const std::vector<QSizeF> &sizes, const QRectF &area, double gap);

    std::vector<QRectF> cells; // They fill the area.
    double scale = 0;          // of the most cramped, against its least size
};

} // namespace nqueens
