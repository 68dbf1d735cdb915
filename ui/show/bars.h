#pragma once

#include "show/theme.h"

namespace nqueens {

// A horizontal bar with its name and its value in words. Lengths are shares of the chart's width.
struct Bar
{
    QString name;
    QString value;
    double filled = 0;
    double outlined = 0;
    QString widest; // the value to leave room for, if it changes
};

// One under the other, in the painter's font.
void paintBars(QPainter &painter, const QRectF &area, const Theme &theme, const QList<Bar> &bars);

} // namespace nqueens
