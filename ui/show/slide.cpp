#include "show/slide.h"

#include "core/text.h"

namespace nqueens {
namespace {

// Drawn at one size and scaled, so that the coordinates keep their proportions.
void paintSquare(QPainter &painter, const QRectF &area, const BoardPicture &picture)
{
    constexpr double units = 480;
    const double scale = std::min(area.width(), area.height()) / units;
    BoardLayout layout;
    layout.gutter = picture.scene.showsCoordinates ? 32 : 4;
    layout.board = QRectF(0, 0, units, units).adjusted(layout.gutter, layout.gutter, -4, -4);
    painter.save();
    painter.translate(area.center() - QPointF(units, units) * scale / 2);
    painter.scale(scale, scale);
    picture.paint(painter, layout);
    painter.restore();
}

void paintWithSentence(QPainter &painter, const QRectF &area, const BoardPicture &picture)
{
    const BoardLayout layout = picture.layoutIn(area);
    picture.paint(painter, layout);
    if (picture.scene.showsSentence)
        paintSentence(painter, layout.caption, *picture.scene.theme, picture.sentence);
}

void paintBare(QPainter &painter, const QRectF &area, const BoardPicture &picture)
{
    BoardLayout layout;
    layout.board = area;
    picture.paint(painter, layout);
}

} // namespace

Slide Slide::ofBoard(PictureAt picture)
{
    const BoardPicture still = picture(1);
    const auto shared = std::make_shared<const PictureAt>(std::move(picture));
    const auto painted = [&](auto paint) {
        return [shared, paint](QPainter &painter, const QRectF &area, double fraction) {
            paint(painter, area, (*shared)(fraction));
        };
    };
    const Sentence said = still.scene.showsSentence ? still.sentence : Sentence();
    return {.theme = still.scene.theme,
            .sentence = said,
            .board = Figure{Text::tr("The board"), painted(paintSquare)},
            .alone = {.paint = painted(paintWithSentence), .aspect = figureHeight(1, still.scene)},
            .thumbnail = painted(paintBare),
            .caption = said.headline};
}

double Slide::paneShares() const
{
    double shares = 0;
    for (const Figure &pane : panes)
        shares += pane.share;
    return shares;
}

void Slide::paintFigures(QPainter &painter, const QRectF &area, double fraction) const
{
    const double gap = area.width() / 60;
    QRectF room = area;
    if (board) {
        const double width =
            std::min(area.height() / board->aspect, area.width() / (1 + 1.4 * paneShares()));
        board->paint(painter, {area.topLeft(), QSizeF(width, area.height())}, fraction);
        room.setLeft(area.left() + width + gap);
    }
    const double unit = (room.width() + gap) / paneShares();
    for (const Figure &pane : panes) {
        paintFramed(painter, {room.topLeft(), QSizeF(unit * pane.share - gap, room.height())},
                    *theme, pane);
        room.translate(unit * pane.share, 0);
    }
}

} // namespace nqueens
