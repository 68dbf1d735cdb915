#pragma once

#include "board/square.h"

#include <QPainter>

namespace nqueens {

// The scales of a chart, over the plot that they span.
struct Axes
{
    QRectF plot;
    double first = 0;
    double last = 1;
    Count most = 1;
    bool isLogarithmic = false; // from 1 up, and not from 0

    double xOf(double along) const;
    double yOf(double value) const;
    QPointF pointAt(double along, Count value) const
    {
        return {xOf(along), yOf(static_cast<double>(value))};
    }

    // These use the painter's pen and font.
    // The highest value, the title and 0, down a strip left of the plot.
    void paintValues(QPainter &painter, const QRectF &strip, const QString &title) const;
    // Under the plot.
    void paintLabelAt(QPainter &painter, double along, const QString &label) const;
};

} // namespace nqueens
