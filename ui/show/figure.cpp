#include "show/figure.h"

#include "show/prose.h"

namespace nqueens {
namespace {

// A framed figure is laid out at this height, and then scaled.
constexpr double framedHeight = 360;

} // namespace

void paintFramed(QPainter &painter, const QRectF &area, const Theme &theme, const Figure &figure)
{
    const double scale = area.height() / framedHeight;
    const QRectF frame(0, 0, area.width() / scale, framedHeight);
    painter.save();
    painter.translate(area.topLeft());
    painter.scale(scale, scale);
    painter.setPen(QPen(theme.border, 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(frame.adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
    painter.setPen(theme.mutedText);
    drawFittedText(painter, {14, 8, frame.width() - 28, 20}, figure.title,
                   sizedFont(14, QFont::DemiBold), Qt::AlignLeft | Qt::AlignVCenter);
    figure.paint(painter, frame.adjusted(14, 30, -14, -10), 1);
    painter.restore();
}

} // namespace nqueens
