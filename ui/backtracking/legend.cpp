#include "backtracking/legend.h"

#include "backtracking/frame.h"
#include "backtracking/squaresleft.h"
#include "core/text.h"
#include "show/boardcanvas.h"

#include <QFontMetricsF>

#include <cmath>

namespace nqueens {
namespace {

struct Entry
{
    QString meaning;
    // On a board of one square.
    std::function<void(QPainter &painter, const QRectF &square, const Scene &scene)> paint;
};

Entry onCanvas(const QString &meaning,
               const std::function<void(BoardCanvas &canvas, const Theme &theme)> &draw)
{
    return {meaning, [draw](QPainter &painter, const QRectF &square, const Scene &scene) {
                BoardCanvas canvas(painter, square, scene);
                draw(canvas, *scene.theme);
            }};
}

Entry ringed(const QString &meaning, QColor Theme::*colour)
{
    return onCanvas(meaning, [colour](BoardCanvas &canvas, const Theme &theme) {
        canvas.drawRing({}, theme.*colour, theme.lightSquare);
        canvas.drawQueen({});
    });
}

Entry struck(const QString &meaning, const Strike &strike)
{
    return {meaning, [strike](QPainter &painter, const QRectF &square, const Scene &scene) {
                Position position;
                position.strikes = {strike};
                paintStrikes(painter, square, scene, Frame::still(position));
            }};
}

std::vector<Entry> entriesFor(const Scene &scene, Method method)
{
    std::vector<Entry> entries;
    if (!method.looksAhead()) {
        entries.push_back(
            onCanvas(Text::tr("Tried, and attacked"),
                     [](BoardCanvas &canvas, const Theme &) { canvas.drawCross({}); }));
        entries.push_back(ringed(Text::tr("The attacker"), &Theme::boardAttack));
    }
    entries.push_back(onCanvas(Text::tr("Explored in vain"),
                               [](BoardCanvas &canvas, const Theme &) { canvas.drawCircle({}); }));
    entries.push_back(onCanvas(Text::tr("Led to a solution"),
                               [](BoardCanvas &canvas, const Theme &) { canvas.drawDiamond({}); }));
    entries.push_back(ringed(Text::tr("Moves next"), &Theme::boardAccent));
    if (!method.usesSquaresLeft()) {
        if (scene.showsAttacked)
            entries.push_back(
                onCanvas(Text::tr("Attacked, not yet tried"),
                         [](BoardCanvas &canvas, const Theme &) { canvas.drawDots({Square{}}); }));
        return entries;
    }
    entries.push_back(struck(Text::tr("Struck out by a queen"), {.attacker = Square{}}));
    if (method.prune == Prune::Arc)
        entries.push_back(struck(Text::tr("Dropped by that wave"), {.wave = 1}));
    entries.push_back({Text::tr("Squares left to try"),
                       [](QPainter &painter, const QRectF &square, const Scene &one) {
                           paintCountLeft(painter, square, *one.theme, 3);
                       }});
    return entries;
}

} // namespace

void paintLegend(QPainter &painter, const QRectF &area, const Scene &scene, Method method)
{
    const std::vector<Entry> entries = entriesFor(scene, method);
    const double side =
        std::round(std::clamp(std::min(area.height() / 17, area.width() / 7), 22.0, 64.0));
    const double pitch = std::round(side * 1.4);
    const double indent = side * 1.35;
    QFont font = sizedFont(side * 0.52);
    double widest = 0;
    for (const Entry &entry : entries)
        widest = std::max(widest, QFontMetricsF(font).horizontalAdvance(entry.meaning));
    const double width = std::min(widest + 2, area.width() - indent);
    font.setPixelSize(std::max(11, static_cast<int>(font.pixelSize() * width / (widest + 2))));

    const Scene one{Puzzle(1), {}, scene.theme};
    QPointF at(std::round(area.center().x() - (indent + width) / 2),
               std::round(area.center().y() - pitch * static_cast<double>(entries.size()) / 2));
    for (const Entry &entry : entries) {
        const QRectF square(at + QPointF(0, (pitch - side) / 2), QSizeF(side, side));
        BoardCanvas(painter, square, one).drawBoard();
        entry.paint(painter, square, one);
        painter.setPen(scene.theme->mutedText);
        painter.setFont(font);
        painter.drawText(QRectF(at + QPointF(indent, 0), QSizeF(width, pitch)),
                         static_cast<int>(Qt::AlignVCenter) | Qt::TextWordWrap, entry.meaning);
        at.ry() += pitch;
    }
}

} // namespace nqueens
