#include "show/figure.h"

#include "show/prose.h"

namespace nqueens {
namespace {

constexpr QMarginsF frameMargins(14, 30, 14, 10);
constexpr double largestFrameScale = 1.4;

} // namespace

QSizeF framedSize(const Figure &figure)
{
    return figure.size.grownBy(frameMargins);
}

void paintFramed(QPainter &painter, const QRectF &area, const Theme &theme, const Figure &figure)
{
    const QSizeF least = framedSize(figure);
    const double scale =
        std::min({area.width() / least.width(), area.height() / least.height(), largestFrameScale});
    const QRectF frame({}, area.size() / scale);
    painter.save();
    painter.translate(area.topLeft());
    painter.scale(scale, scale);
    drawRoundedBox(painter, frame, Qt::transparent, theme.border, 1, 8);
    painter.setPen(theme.mutedText);
    drawFittedText(painter, {14, 8, frame.width() - 28, 20}, figure.title,
                   sizedFont(14, QFont::DemiBold), Qt::AlignLeft | Qt::AlignVCenter);
    figure.paint(painter, frame - frameMargins, 1);
    painter.restore();
}

} // namespace nqueens
