#include "features/compare/racepainter.h"

#include "backtracking/boardpainter.h"
#include "backtracking/methodnarrator.h"
#include "show/prose.h"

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

RaceLayout::RaceLayout(const QRectF &area, bool hasVerdict)
{
    const double unit = std::min(area.height(), area.width() * 0.65);
    const double line = std::max(28.0, unit * 0.065);
    const double verdictHeight = hasVerdict ? std::max(50.0, unit * 0.14) : 0;
    const double side =
        std::max(1.0, std::min(area.width() / 2, area.height() - 1.8 * line - verdictHeight));
    const double width = std::min(area.width() / 2, std::max(side * 1.25, 10 * line));
    const double top = area.top() + (area.height() - side - 1.8 * line - verdictHeight) / 2;
    for (int at = 0; at < 2; ++at) {
        const double x = area.center().x() + (at - 1) * width;
        names[at] = {x, top, width, line};
        boards[at] = {x, top + line, width, side};
        counters[at] = {x, top + line + side, width, 0.7 * line};
    }
    verdict = {area.left() + 10, top + 1.8 * line + side, area.width() - 20, verdictHeight};
}

BoardPicture pictureOfSide(Scene scene, const Standing &standing, int side)
{
    scene.showsSentence = false;
    BoardPicture picture = searchPicture(scene, standing.sides[side].frame);
    // Both get the same room for counts, so that the boards are equally large.
    picture.hasRowCounts |= standing.sides[1 - side].position().method.usesSquaresLeft();
    return picture;
}

void paintRace(QPainter &painter, const QRectF &area, const Scene &scene, const Standing &standing)
{
    const RaceLayout layout(area, scene.showsSentence);
    for (int side = 0; side < 2; ++side) {
        const BoardPicture picture = pictureOfSide(scene, standing, side);
        picture.paint(painter, picture.layoutIn(layout.boards[side]));
    }
    paintRaceWords(painter, layout, scene, standing, true);
}

void paintRaceWords(QPainter &painter, const RaceLayout &layout, const Scene &scene,
                    const Standing &standing, bool hasNames)
{
    const Theme &theme = *scene.theme;
    for (int at = 0; at < 2; ++at) {
        const Standing::Side &side = standing.sides[at];
        painter.setPen(theme.text);
        if (hasNames)
            drawFittedText(painter, layout.names[at].adjusted(6, 0, -6, 0),
                           MethodNarrator::fullName(side.position().method),
                           sizedFont(layout.names[at].height() * 0.68, QFont::Bold));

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
    if (!layout.verdict.isEmpty())
        paintSentence(painter, layout.verdict, theme, standing.verdict(scene.convention));
}

} // namespace nqueens
