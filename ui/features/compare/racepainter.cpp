#include "features/compare/racepainter.h"

namespace nqueens {

QColor colourOfSide(const Theme &theme, int side)
{
    return side == 0 ? theme.attack : theme.accent;
}

void paintSideMark(QPainter &painter, const Theme &theme, int side, QPointF centre, double radius,
                   bool isFilled)
{
    const QColor colour = colourOfSide(theme, side);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, radius * 0.4));
    painter.setBrush(isFilled ? colour : theme.surface);
    const QRectF box = QRectF(centre, QSizeF()).adjusted(-radius, -radius, radius, radius);
    if (side == 0)
        painter.drawRect(box.adjusted(radius / 8, radius / 8, -radius / 8, -radius / 8));
    else
        painter.drawEllipse(box);
}

RaceLayout::RaceLayout(const QRectF &area, Scene scene, const Standing &standing)
{
    const double unit = std::min(area.height(), area.width() * 0.65);
    const double line = std::max(28.0, unit * 0.065);
    const double verdictHeight = std::max(50.0, unit * 0.14);
    const double side =
        std::max(1.0, std::min(area.width() / 2, area.height() - 1.8 * line - verdictHeight));
    const double width = std::min(area.width() / 2, std::max(side * 1.25, 10 * line));
    const double top = area.top() + (area.height() - side - 1.8 * line - verdictHeight) / 2;
    // Both get the same room for counts, so that the boards are equally large.
    const Method left = standing.sides[0].position().method;
    const Method roomier = left.usesSquaresLeft() ? left : standing.sides[1].position().method;
    scene.showsSentence = false;
    for (int at = 0; at < 2; ++at) {
        const double x = area.center().x() + (at - 1) * width;
        names[at] = {x, top, width, line};
        boards[at] = BoardLayout({x, top + line, width, side}, scene, roomier);
        counters[at] = {x, top + line + side, width, 0.7 * line};
    }
    verdict = {area.left() + 10, top + 1.8 * line + side, area.width() - 20, verdictHeight};
}

void paintRace(QPainter &painter, const RaceLayout &layout, const Scene &scene,
               const Standing &standing, bool hasNames)
{
    const Theme &theme = *scene.theme;
    for (int at = 0; at < 2; ++at) {
        const Standing::Side &side = standing.sides[at];
        painter.setPen(theme.text);
        if (hasNames)
            drawFittedText(painter, layout.names[at], side.name(),
                           sizedFont(layout.names[at].height() * 0.68, QFont::Bold));
        paintLabelledBoard(painter, layout.boards[at], scene, side.frame);

        const QRectF &line = layout.counters[at];
        const double height = line.height();
        const QRectF text = line.adjusted(1.2 * height, 0, -1.2 * height, 0);
        const QFont font = sizedFont(height * 0.7, QFont::DemiBold);
        const double width =
            std::min(text.width(), QFontMetricsF(font).horizontalAdvance(side.progress()));
        paintSideMark(painter, theme, at, line.center() - QPointF(width / 2 + 0.55 * height, 0),
                      height * 0.2);
        painter.setPen(theme.text);
        drawFittedText(painter, text, side.progress(), font);
    }
    paintSentence(painter, layout.verdict, theme, standing.verdict(), standing.isOver());
}

} // namespace nqueens
