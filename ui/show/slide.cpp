#include "show/slide.h"

#include "core/text.h"

namespace nqueens {
namespace {

constexpr double boardUnits = 480;

BoardLayout squareLayout(const Scene &scene, bool hasRowCounts)
{
    BoardLayout layout;
    layout.gutter = scene.showsCoordinates ? 32 : 4;
    const double far = hasRowCounts ? 34 : 4;
    layout.board =
        QRectF(0, 0, boardUnits, boardUnits).adjusted(layout.gutter, layout.gutter, -far, -far);
    return layout;
}

// A board is drawn at one size and scaled, so that the coordinates keep their proportions.
QTransform squareInto(const QRectF &area)
{
    const double scale = std::min(area.width(), area.height()) / boardUnits;
    const QPointF corner = area.center() - QPointF(boardUnits, boardUnits) * scale / 2;
    return QTransform::fromTranslate(corner.x(), corner.y()).scale(scale, scale);
}

void paintSquare(QPainter &painter, const QRectF &area, const BoardPicture &picture)
{
    painter.save();
    painter.setTransform(squareInto(area), true);
    picture.paint(painter, squareLayout(picture.scene, picture.hasRowCounts));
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

BoardPicture withoutMarks(BoardPicture picture)
{
    if (!picture.hasSquares)
        return picture;
    picture.under = picture.over = {};
    picture.hasRowCounts = false;
    // A queen in another colour is being tried or lifted, and does not stand there.
    std::erase_if(picture.queens, [&](const Piece &queen) {
        return queen.isOutline
               || (queen.colour.isValid() && queen.colour != picture.scene.theme->queen);
    });
    for (Piece &queen : picture.queens)
        queen.crowding = 0;
    return picture;
}

} // namespace

Slide Slide::ofBoard(PictureAt picture)
{
    if (!picture(1).scene.showsMarks)
        picture = [marked = picture](double) { return withoutMarks(marked(1)); };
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
            .board = Figure{Text::tr("The board"), painted(paintSquare), {300, 300}},
            .alone = {.paint = painted(paintWithSentence), .aspect = figureAspect(still.scene)},
            .thumbnail = painted(paintBare),
            .caption = said.headline,
            .standing = [shared] { return withoutMarks((*shared)(1)); }};
}

bool Slide::hasOnlyABoard() const
{
    return board && panes.empty() && board->aspect > 0.6;
}

Arrangement Slide::arrange(const QRectF &area) const
{
    std::vector<QSizeF> sizes;
    if (board)
        sizes.push_back(board->size);
    for (const Figure &pane : panes)
        sizes.push_back(framedSize(pane));
    Arrangement arranged(sizes, area, area.width() / 70);
    if (!board || panes.empty() || arranged.cells[1].left() < arranged.cells[0].right())
        return arranged;
    // A board has no use for more width than its shape, and its neighbours do.
    QRectF &first = arranged.cells[0];
    const double spare = std::max(0.0, first.width() - first.height() / board->aspect);
    const double edge = arranged.cells[1].left();
    for (QRectF &cell : arranged.cells) {
        if (cell.left() == edge && cell.top() < first.bottom())
            cell.setLeft(edge - spare);
    }
    first.setWidth(first.width() - spare);
    return arranged;
}

QRectF squaresIn(const QRectF &area, const BoardPicture &picture)
{
    return squareInto(area).mapRect(squareLayout(picture.scene, picture.hasRowCounts).board);
}

void Slide::paintFigures(QPainter &painter, const QRectF &area, double fraction) const
{
    const std::vector<QRectF> cells = arrange(area).cells;
    if (board) {
        // A figure's type is set for the size that it asks for.
        const double scale = std::min(cells[0].width() / board->size.width(),
                                      cells[0].height() / board->size.height());
        painter.save();
        painter.translate(cells[0].topLeft());
        painter.scale(scale, scale);
        board->paint(painter, {{}, cells[0].size() / scale}, fraction);
        painter.restore();
    }
    for (std::size_t at = 0; at < panes.size(); ++at)
        paintFramed(painter, cells[at + (board ? 1 : 0)], *theme, panes[at]);
}

} // namespace nqueens
