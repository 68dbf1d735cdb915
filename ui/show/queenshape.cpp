#include "show/queenshape.h"

#include <QTransform>

#include <array>

namespace nqueens {

QueenShape::QueenShape()
{
    const std::array<QPointF, 5> tips{{{-33, -19}, {-17.5, -28}, {0, -32}, {17.5, -28}, {33, -19}}};
    const std::array<QPointF, 4> dips{{{-18, 1}, {-6.5, -3}, {6.5, -3}, {18, 1}}};

    path.setFillRule(Qt::WindingFill);
    path.moveTo(-22, 17);
    for (std::size_t at = 0; at < tips.size(); ++at) {
        path.lineTo(tips[at]);
        if (at < dips.size())
            path.lineTo(dips[at]);
    }
    path.lineTo(22, 17);
    path.closeSubpath();
    for (const QPointF &tip : tips)
        path.addEllipse(tip, 4.8, 4.8);
    path.addRoundedRect(QRectF(-23, 19.5, 46, 6), 3, 3);
    path.addRoundedRect(QRectF(-28, 28, 56, 8), 4, 4);
    path = QTransform::fromScale(0.01, 0.01).map(path);
}

} // namespace nqueens
