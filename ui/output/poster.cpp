#include "output/poster.h"

#include "show/prose.h"

namespace nqueens {
namespace {

// Of a board's cell, which has its label underneath.
constexpr double posterBoard = 0.88;
constexpr double posterCellHeight = 1.12;

struct PosterGrid
{
    PosterGrid(const QSizeF &paper, int count, int across)
        : page(paper), columns(across), rows((count + across - 1) / across)
    {
        const double unit = std::min(paper.width(), paper.height());
        const QRectF inside =
            QRectF({}, paper).adjusted(0.05 * unit, 0.05 * unit, -0.05 * unit, -0.05 * unit);
        const double heading = 0.09 * unit;
        cell = std::min(inside.width() / columns,
                        (inside.height() - heading) / rows / posterCellHeight);
        title = {inside.left(),
                 inside.center().y() - (heading + rows * cell * posterCellHeight) / 2,
                 inside.width(), heading};
    }

    // A last row that is not full stands in the middle.
    QRectF boardAt(int item, int count) const
    {
        const auto [row, column] = std::div(item, columns);
        const int inRow = std::min(columns, count - row * columns);
        return {title.center().x() + (column - inRow / 2.0 + (1 - posterBoard) / 2) * cell,
                title.bottom() + row * cell * posterCellHeight, posterBoard * cell,
                posterBoard * cell};
    }

    QSizeF page;
    int columns;
    int rows;
    double cell = 0;
    QRectF title;
};

} // namespace

Pages layOutPoster(const std::shared_ptr<const Storyboard> &story, const QPageSize &paper)
{
    const QSizeF upright = paper.sizePoints();
    PosterGrid best(upright, story->count(), 1);
    for (const QSizeF &page : {upright, upright.transposed()}) {
        for (int columns = 1; columns <= story->count(); ++columns) {
            if (const PosterGrid grid(page, story->count(), columns); grid.cell > 1.001 * best.cell)
                best = grid;
        }
    }
    return {story->title, best.page, story->pageTheme().surface, 1,
            [story, best](QPainter &painter, int) {
                const Theme &theme = story->pageTheme();
                painter.setPen(theme.text);
                drawFittedText(painter, best.title, story->title,
                               sizedFont(0.5 * best.title.height(), QFont::Bold),
                               Qt::AlignHCenter | Qt::AlignTop);
                for (int item = 0; item < story->count(); ++item) {
                    // Drawn at one size and scaled, since a font's size is a whole number.
                    constexpr double side = 200;
                    const QRectF board = best.boardAt(item, story->count());
                    painter.save();
                    painter.translate(board.topLeft());
                    painter.scale(board.width() / side, board.width() / side);
                    story->slides[item].thumbnail(painter, {0, 0, side, side}, 1);
                    painter.setPen(theme.mutedText);
                    drawFittedText(painter, {0, side + 4, side, 32}, story->slides[item].label,
                                   sizedFont(std::clamp(2000 / board.width(), 10.0, 26.0)),
                                   Qt::AlignHCenter | Qt::AlignTop);
                    painter.restore();
                }
            }};
}

} // namespace nqueens
