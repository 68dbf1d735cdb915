#include "output/storyboard.h"

#include "show/prose.h"

namespace nqueens {
double Storyboard::figureAspect() const
{
    constexpr double width = 1600;
    return slides.front().alone.aspect + titleHeight(width) / width;
}

QRectF Storyboard::paintTitle(QPainter &painter, QRectF area) const
{
    if (!needsTitle)
        return area;
    const double height = titleHeight(area.width());
    painter.setPen(pageTheme().text);
    drawFittedText(painter, {area.left() + height / 2, area.top(), area.width() - height, height},
                   title, sizedFont(height * 0.45, QFont::DemiBold));
    return area.adjusted(0, height, 0, 0);
}

void Storyboard::paintAlone(QPainter &painter, const QRectF &area, int item, double fraction) const
{
    slides[item].alone.paint(painter, paintTitle(painter, area), fraction);
}

} // namespace nqueens
