#include "show/bars.h"

#include <QFontMetrics>

namespace nqueens {

void paintBars(QPainter &painter, const QRectF &area, const Theme &theme, const QList<Bar> &bars)
{
    constexpr int gap = 8;
    const QFontMetrics metrics(painter.font());
    int nameWidth = 0;
    int valueWidth = 0;
    for (const Bar &bar : bars) {
        nameWidth = std::max(nameWidth, metrics.horizontalAdvance(bar.name));
        valueWidth = std::max(
            valueWidth, metrics.horizontalAdvance(bar.widest.isEmpty() ? bar.value : bar.widest));
    }
    const double room = std::max(20.0, area.width() - nameWidth - valueWidth - 3 * gap);
    QRectF line(area.topLeft(),
                QSizeF(area.width(), area.height() / static_cast<double>(bars.size())));
    const double inset = std::min(3.0, line.height() / 5);
    painter.setBrush(Qt::NoBrush);
    for (const Bar &bar : bars) {
        const auto box = [&](double share) {
            return QRectF(line.left() + nameWidth + gap, line.top() + inset,
                          share > 0 ? std::max(1.0, room * share) : 0, line.height() - 2 * inset);
        };
        painter.setPen(theme.mutedText);
        painter.drawText(line, Qt::AlignLeft | Qt::AlignVCenter, bar.name);
        painter.fillRect(box(bar.outlined), theme.accentSoft);
        painter.fillRect(box(bar.filled), theme.accent);
        painter.setPen(theme.accent);
        if (bar.outlined > 0)
            painter.drawRect(box(bar.outlined).adjusted(0, 0, -1, -1));
        painter.setPen(theme.text);
        painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter, bar.value);
        line.translate(0, line.height());
    }
}

} // namespace nqueens
