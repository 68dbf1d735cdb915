#pragma once

#include "show/scene.h"

#include <QPainter>

#include <map>

namespace nqueens {

// A queen as she is drawn at one moment.
struct Piece
{
    Square square;
    double lift = 0; // 0 on the board, and 1 in the hand
    double opacity = 1;
    double crowding = 0; // how far she shrinks to fit a ring, up to 1
    double shift = 0;    // along her row, in squares
    QColor colour = {};  // in place of the theme's
    bool isOutline = false;
};

// The marks that any board is drawn with. While it lives, the painter's unit is one square.
// It takes squares as the search sees them, and draws them where the convention puts them.
class BoardCanvas
{
public:
    BoardCanvas(QPainter &painter, const QRectF &board, const Scene &scene);
    ~BoardCanvas();
    BoardCanvas(const BoardCanvas &) = delete;
    BoardCanvas &operator=(const BoardCanvas &) = delete;

    void setOpacity(double opacity);

    // The squares, with the blocked ones and the pedestals of the given queens.
    void drawBoard();
    void drawQueen(Square square);
    void drawQueen(Square square, const QColor &colour);
    void drawPiece(const Piece &piece);
    void drawQueenOutline(Square square, const QColor &colour);
    // Where a queen has been, or could go.
    void drawGhost(Square square, const QColor &colour);

    void fillSquare(Square square, const QColor &colour);
    void frameSquare(Square square, const QColor &line, const QColor &fill = Qt::transparent);
    void frameSquareDashed(Square square, const QColor &colour);
    // A row between two whole ones is a frame on its way.
    void frameRow(double row, const QColor &colour);
    void frameBoard(const QColor &colour);
    // A queen that is drawn there afterwards shrinks to fit.
    void drawRing(Square square, const QColor &line, const QColor &fill);
    void drawCross(Square square);
    // As the tree marks a queen that led to no solution, and one that led to some.
    void drawCircle(Square square);
    void drawDiamond(Square square);
    // A tick or a cross on a disc: in a square's corner, or at the end of a row.
    void drawVerdict(Square square, bool isRight);
    void drawRowVerdict(int row, bool isRight);
    void drawDots(const std::vector<Square> &squares);
    // From the edge of one square towards another; `reach` 1 goes all the way. Between touching
    // squares it reaches into both, so it goes over their frames and under their queens.
    void drawLine(Square from, Square to, const QColor &colour, double reach = 1);
    // Rings on the queens, which are drawn afterwards, and lines between them.
    void drawConflicts(const std::vector<Conflict> &conflicts);
    void drawArrow(Square from, Square to, const QColor &colour, double reach = 1);

private:
    void drawFrame(const QRectF &rect, const QColor &colour, double width);
    QRectF rectOf(Square square) const;
    QPen pen(const QColor &colour, double width) const;
    void drawCrown(QPointF centre, double scale, const QColor &colour);
    void drawBlocked(Square square);
    void drawBadge(QPointF centre, double radius, bool isRight);

    QPainter &m_painter;
    const Scene &m_scene;
    const Theme &m_theme;
    bool m_isCoarse;                     // The pixels are the C64's, and marks make do with fewer.
    double m_pixel;                      // in squares
    std::map<Square, double> m_crowding; // how far a queen gives way to the marks there, up to 1
};

// A board with these queens and its given ones, and no marks.
void paintQueensOn(QPainter &painter, const QRectF &board, const Scene &scene,
                   const std::vector<Square> &queens);

// In squares, from the top left corner of the board.
QPointF centreOf(const Piece &piece, Convention convention);

} // namespace nqueens
