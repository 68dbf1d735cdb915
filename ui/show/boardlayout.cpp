#include "show/boardlayout.h"

#include "backtracking/boardpainter.h"
#include "backtracking/squaresleft.h"
#include "features/repair/repairpainter.h"

#include <cmath>

namespace nqueens {
namespace {

constexpr double captionShare = 0.135;
constexpr double gutterShare = 0.05;
constexpr double marginShare = 0.018;
constexpr double smallestLabel = 9;

} // namespace

BoardLayout::BoardLayout(const QRectF &area, const Scene &scene, Method method)
{
    const double unit = std::min(area.height(), area.width() * 1.3);
    const double margin = std::ceil(unit * marginShare);
    const double captionHeight =
        scene.showsSentence ? std::max(unit * captionShare, std::min(64.0, unit / 5)) : 0;
    gutter = scene.showsCoordinates ? std::ceil(unit * gutterShare) : 0;
    const double foot = method.usesSquaresLeft() && !scene.convention.byRows() ? gutter : 0;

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

double figureHeight(double width, const Scene &scene)
{
    return width * (1 + (scene.showsSentence ? 0.155 : 0) - (scene.showsCoordinates ? 0.055 : 0));
}

void paintCoordinates(QPainter &painter, const BoardLayout &layout, const Scene &scene,
                      std::optional<int> currentRow)
{
    if (!scene.showsCoordinates)
        return;
    const Narrator narrator = scene.narrator();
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
        draw(line, scene.convention.byRows(), narrator.rowLabel(line), line == currentRow);
        draw(line, !scene.convention.byRows(), narrator.columnLabel(line), false);
    }
}

void drawFittedText(QPainter &painter, const QRectF &rect, const QString &text, QFont font,
                    Qt::Alignment alignment)
{
    const double width = QFontMetricsF(font).horizontalAdvance(text);
    if (width > rect.width())
        font.setPixelSize(std::max(1, static_cast<int>(font.pixelSize() * rect.width() / width)));
    painter.setFont(font);
    painter.drawText(rect, static_cast<int>(alignment) | Qt::TextDontClip | Qt::TextSingleLine,
                     text);
}

void paintSentence(QPainter &painter, const QRectF &rect, const Theme &theme,
                   const Sentence &sentence, bool isGoodNews)
{
    QRectF headline = rect;
    headline.setHeight(rect.height() * 0.42);
    painter.setPen(isGoodNews ? theme.solution : theme.text);
    drawFittedText(painter, headline, sentence.headline,
                   sizedFont(rect.height() * 0.29, QFont::Bold));

    const QRectF detail(headline.bottomLeft(), rect.bottomRight());
    const int flags = static_cast<int>(Qt::AlignHCenter | Qt::AlignTop) | Qt::TextWordWrap;
    QFont font = sizedFont(rect.height() * 0.22);
    // A little smaller beats a last word alone on a second line.
    const double fit =
        detail.width() / std::max(1.0, QFontMetricsF(font).horizontalAdvance(sentence.detail));
    if (fit < 1 && fit >= 0.88)
        font.setPixelSize(std::max(1, static_cast<int>(font.pixelSize() * fit)));
    while (font.pixelSize() > 4
           && QFontMetricsF(font).boundingRect(detail, flags, sentence.detail).height()
                  > detail.height())
        font.setPixelSize(font.pixelSize() - 1);
    painter.setFont(font);
    painter.setPen(theme.mutedText);
    painter.drawText(detail, flags, sentence.detail);
}

void paintLabelledBoard(QPainter &painter, const BoardLayout &layout, const Scene &scene,
                        const Frame &frame)
{
    if (const auto &moment = frame.after.repair) {
        paintRepairCoordinates(painter, layout, scene, *moment, moment->wholeBoard());
        paintRepairBoard(painter, layout.board, scene, frame, {moment->wholeBoard()});
        return;
    }
    paintCoordinates(painter, layout, scene, frame.after.currentRow);
    paintCountsLeft(painter, layout, scene, frame);
    paintBoard(painter, layout.board, scene, frame);
}

void paintStepSentence(QPainter &painter, const QRectF &rect, const Scene &scene,
                       const Position &position)
{
    paintSentence(painter, rect, *scene.theme, scene.narrator().describe(position),
                  position.event == Event::Solution);
}

void paintFigure(QPainter &painter, const QRectF &area, const Scene &scene, const Frame &frame)
{
    const BoardLayout layout(area, scene, frame.after.method);
    paintLabelledBoard(painter, layout, scene, frame);
    if (scene.showsSentence)
        paintStepSentence(painter, layout.caption, scene, frame.after);
}

} // namespace nqueens
