#include "show/axes.h"

#include "core/numbers.h"

#include <QFontMetricsF>

#include <cmath>

namespace nqueens {

double Axes::xOf(double along) const
{
    return plot.left() + plot.width() * (along - first) / (last - first);
}

double Axes::yOf(double value) const
{
    const auto top = static_cast<double>(most);
    return plot.bottom()
           - plot.height() * (isLogarithmic ? std::log10(value) / std::log10(top) : value / top);
}

void Axes::paintValues(QPainter &painter, const QRectF &strip, const QString &title) const
{
    painter.drawText(strip, Qt::AlignRight | Qt::AlignTop, formatCount(most));
    painter.drawText(strip, Qt::AlignRight | Qt::AlignVCenter, title);
    painter.drawText(strip, Qt::AlignRight | Qt::AlignBottom, formatCount(0));
}

void Axes::paintLabelAt(QPainter &painter, double along, const QString &label) const
{
    const double line = QFontMetricsF(painter.font()).height();
    painter.drawText(QRectF(xOf(along), plot.bottom() + 2, 0, line),
                     static_cast<int>(Qt::AlignCenter) | Qt::TextDontClip, label);
}

} // namespace nqueens
