#include "features/repair/repairpainter.h"

#include "core/numbers.h"
#include "show/prose.h"

namespace nqueens {
namespace {

// A part of a board has a label on each line only if they are few and short.
constexpr int mostLabelled = 16;
constexpr int largestLabelled = 999;

void labelEachLine(QPainter &painter, const BoardLayout &layout, const Scene &scene,
                   const local::Moment &moment, const local::Patch &patch)
{
    Scene named = scene;
    if (moment.setup().size > maxSize && scene.convention.numbering == Numbering::Chess)
        named.convention.numbering = Numbering::FromOne;
    const SquareNames names = named.names();
    const QRectF &board = layout.board;
    const double side = board.width() / patch.side;
    const auto write = [&](int at, bool isLeft, const QString &label) {
        drawFittedText(painter,
                       isLeft ? QRectF(board.left() - layout.gutter, board.top() + at * side,
                                       layout.gutter, side)
                              : QRectF(board.left() + at * side, board.top() - layout.gutter, side,
                                       layout.gutter),
                       label, sizedFont(std::min(layout.gutter, side) * 0.5));
    };
    painter.setPen(scene.theme->mutedText);
    for (int at = 0; at < patch.side; ++at) {
        write(at, scene.convention.byRows(), names.rowLabel(patch.corner.row + at));
        write(at, !scene.convention.byRows(), names.columnLabel(patch.corner.column + at));
    }
}

} // namespace

void paintRepairCoordinates(QPainter &painter, const BoardLayout &layout, const Scene &scene,
                            const local::Moment &moment, const local::Patch &patch)
{
    if (layout.gutter == 0)
        return;
    if (moment.setup().size <= maxSize && patch == moment.wholeBoard()) {
        paintCoordinates(painter, layout, scene,
                         moment.step.isFreshBoard() ? std::nullopt
                                                    : std::optional(moment.step.row));
        return;
    }
    if (!scene.showsCoordinates)
        return;
    if (patch.side <= mostLabelled && moment.setup().size <= largestLabelled) {
        labelEachLine(painter, layout, scene, moment, patch);
        return;
    }
    // The numbers are long, so each edge names only its first and last line.
    const Square corner = scene.convention.orient(patch.corner);
    const auto writeEdge = [&](const QRectF &edge, int first, bool isReversed) {
        const QString low = formatCount(first + scene.convention.base());
        const QString high = formatCount(first + patch.side - 1 + scene.convention.base());
        const QFont font = sizedFont(layout.gutter * 0.5);
        drawFittedText(painter, edge, isReversed ? high : low, font,
                       Qt::AlignLeft | Qt::AlignVCenter);
        if (!isReversed || low.size() > 1)
            drawFittedText(painter, edge, isReversed ? low : high, font,
                           Qt::AlignRight | Qt::AlignVCenter);
    };
    const QRectF edge(0, -layout.gutter, layout.board.width(), layout.gutter);
    painter.save();
    painter.setPen(scene.theme->mutedText);
    writeEdge(edge.translated(layout.board.topLeft()), corner.column, false);
    // On its side, a single digit would look like a stray mark.
    if (const QString top = formatCount(corner.row + scene.convention.base()); top.size() == 1)
        drawFittedText(
            painter,
            {layout.board.left() - layout.gutter, layout.board.top(), layout.gutter, layout.gutter},
            top, sizedFont(layout.gutter * 0.5), Qt::AlignHCenter | Qt::AlignTop);
    painter.translate(layout.board.bottomLeft());
    painter.rotate(-90);
    writeEdge(edge, corner.row, true);
    painter.restore();
}

} // namespace nqueens
