#include "show/boardpicture.h"
#include "show/boardpixels.h"

namespace nqueens {

void BoardPicture::ring(const std::vector<Square> &squares, double presence)
{
    for (Piece &queen : queens) {
        if (std::ranges::count(squares, queen.square) > 0)
            queen.crowding = std::max(queen.crowding, presence);
    }
}

void BoardPicture::ring(const std::vector<Conflict> &conflicts)
{
    for (const Conflict &conflict : conflicts)
        ring(std::vector{conflict.first, conflict.second});
}

void BoardPicture::paint(QPainter &target, const BoardLayout &layout) const
{
    BoardPixels pixels(target, layout.board, scene);
    QPainter &painter = pixels.painter();
    if (hasSquares)
        BoardCanvas(painter, layout.board, scene).drawBoard();
    if (under)
        under(painter, layout);
    for (const Piece &queen : queens)
        BoardCanvas(painter, layout.board, scene).drawPiece(queen);
    if (over)
        over(painter, layout);
}

} // namespace nqueens
