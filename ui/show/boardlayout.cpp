#include "show/boardlayout.h"

#include <cmath>

namespace nqueens {
namespace {

constexpr double captionShare = 0.135;
constexpr double gutterShare = 0.05;
constexpr double marginShare = 0.018;
constexpr double smallestLabel = 9;

} // namespace

BoardLayout::BoardLayout(const QRectF &area, const Scene &scene, bool hasRowCounts)
{
    const double unit = std::min(area.height(), area.width() * 1.3);
    const double margin = std::ceil(unit * marginShare);
    const double captionHeight =
        scene.showsSentence ? std::max(unit * captionShare, std::min(64.0, unit / 5)) : 0;
    gutter = scene.showsCoordinates ? std::ceil(unit * gutterShare) : 0;
    const double foot = hasRowCounts && !scene.convention.byRows() ? gutter : 0;

    // Whole units a square keep the squares equal and their edges sharp.
    const int size = scene.puzzle.size();
    const double room =
        std::max(1.0, std::min(area.width() - 2 * (gutter + margin),
                               area.height() - gutter - foot - captionHeight - 2 * margin));
    const double side = room >= 6 * size ? std::floor(room / size) * size : room;
    const double top = area.top() + (area.height() - side - foot - captionHeight + gutter) / 2;
    board = QRectF(std::round(area.center().x() - side / 2), std::round(top), side, side);
    caption = QRectF(area.left() + margin, board.bottom() + foot + margin,
                     area.width() - 2 * margin, captionHeight);
}

double figureAspect(const Scene &scene)
{
    return 1 + (scene.showsSentence ? 0.155 : 0) - (scene.showsCoordinates ? 0.055 : 0);
}

void paintCoordinates(QPainter &painter, const BoardLayout &layout, const Scene &scene,
                      std::optional<int> currentRow)
{
    if (!scene.showsCoordinates || layout.gutter == 0)
        return;
    const SquareNames names = scene.names();
    const QRectF &board = layout.board;
    const int size = scene.puzzle.size();
    const double side = board.width() / size;
    // Where labels would touch, every second one is left out.
    const int stride = side * 0.62 < smallestLabel && size > 12 ? 2 : 1;
    const double pixels = std::min(layout.gutter * 0.5, side * 0.62 * stride);

    const auto draw = [&](int line, bool isLeft, const QString &label, bool isCurrent) {
        const QPointF centre =
            isLeft ? QPointF(board.left() - layout.gutter / 2, board.top() + (line + 0.5) * side)
                   : QPointF(board.left() + (line + 0.5) * side, board.top() - layout.gutter / 2);
        painter.setFont(sizedFont(pixels, isCurrent ? QFont::Bold : QFont::Normal));
        painter.setPen(isCurrent ? scene.theme->accent : scene.theme->mutedText);
        painter.drawText(
            QRectF(centre, QSizeF()).adjusted(-2 * pixels, -pixels, 2 * pixels, pixels),
            Qt::AlignCenter, label);
    };
    for (int line = 0; line < size; line += stride) {
        draw(line, scene.convention.byRows(), names.rowLabel(line), line == currentRow);
        draw(line, !scene.convention.byRows(), names.columnLabel(line), false);
    }
}

} // namespace nqueens
