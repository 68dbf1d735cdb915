#include "show/boardcanvas.h"

#include "base/scratch.h"
#include "show/queenshape.h"

#include <QPaintEngine>

#include "show/boardpixels.h"
#include "show/pixelshapes.h"
#include <cmath>

namespace nqueens {
namespace {

// Below this many pixels a square, a crown is a smudge and a disc reads better.
constexpr double smallestCrown = 9;
constexpr double crowdedScale = 0.8;

bool hasPixels(const QPainter &painter)
{
    return painter.paintEngine()->type() == QPaintEngine::Raster || BoardPixels::isBehind(painter);
}

} // namespace

BoardCanvas::BoardCanvas(QPainter &painter, const QRectF &board, const Scene &scene)
    : m_painter(painter), m_scene(scene), m_theme(*scene.theme),
      m_isCoarse(BoardPixels::isBehind(painter))
{
    const double side = board.width() / scene.puzzle.size();
    m_painter.save();
    m_painter.translate(board.topLeft());
    m_painter.scale(side, side);
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_pixel =
        hasPixels(painter) ? 1 / scaleOf(painter.deviceTransform()) : 1 / std::max(side, 50.0);
}

BoardCanvas::~BoardCanvas()
{
    m_painter.restore();
}

void BoardCanvas::setOpacity(double opacity)
{
    m_painter.setOpacity(opacity);
}

QRectF BoardCanvas::rectOf(Square square) const
{
    const Square shown = m_scene.convention.orient(square);
    return {static_cast<double>(shown.column), static_cast<double>(shown.row), 1, 1};
}

QPen BoardCanvas::pen(const QColor &colour, double width) const
{
    // On a small board the squares are huge, and lines in proportion would be clumsy.
    const double slimmed = width * std::min(1.0, (m_scene.puzzle.size() + 2) / 10.0);
    return {colour, std::max(slimmed, (m_isCoarse ? 1 : 1.5) * m_pixel), Qt::SolidLine,
            Qt::RoundCap, Qt::RoundJoin};
}

void BoardCanvas::drawBoard()
{
    const int size = m_scene.puzzle.size();
    const QRectF whole(0, 0, size, size);
    m_painter.setRenderHint(QPainter::Antialiasing, false);
    m_painter.fillRect(whole, m_theme.lightSquare);
    for (int row = 0; row < size; ++row) {
        for (int column = 1 - row % 2; column < size; column += 2)
            m_painter.fillRect(QRectF(column, row, 1, 1), m_theme.darkSquare);
    }
    m_painter.setRenderHint(QPainter::Antialiasing);
    if (m_theme.isForPaper()) {
        // A photocopier may lose the grey squares, but not lines.
        m_painter.setPen(QPen(m_theme.mark, std::max(m_pixel, size / 900.0)));
        for (int line = 0; line <= size; ++line) {
            m_painter.drawLine(QLineF(line, 0, line, size));
            m_painter.drawLine(QLineF(0, line, size, line));
        }
    } else if (!m_isCoarse) {
        drawFrame(whole.adjusted(m_pixel / 2, m_pixel / 2, -m_pixel / 2, -m_pixel / 2),
                  m_theme.darkSquare, m_pixel);
    }
    for (const Square square : m_scene.puzzle.blockedSquares())
        drawBlocked(square);
    for (const Square square : m_scene.puzzle.givenQueens())
        frameSquare(square, m_theme.queen, m_theme.lightSquare);
}

void BoardCanvas::drawBlocked(Square square)
{
    const QRectF rect = rectOf(square).adjusted(0.1, 0.1, -0.1, -0.1);
    m_painter.fillRect(rect, m_theme.mark);
    if (m_pixel < 1 / (2 * smallestCrown) || m_isCoarse) {
        const QPointF centre = rect.center();
        m_painter.fillRect(QRectF(centre - QPointF(0.22, 0.05), QSizeF(0.44, 0.1)),
                           m_theme.lightSquare);
    }
}

void BoardCanvas::drawQueen(Square square)
{
    drawQueen(square, m_theme.queen);
}

void BoardCanvas::drawQueen(Square square, const QColor &colour)
{
    drawCrown(rectOf(square).center(), std::lerp(1.0, crowdedScale, m_crowding[square]), colour);
}

void BoardCanvas::drawPiece(const Piece &piece)
{
    setOpacity(piece.opacity);
    if (piece.isOutline) {
        drawQueenOutline(piece.square, piece.colour);
        return;
    }
    drawCrown(centreOf(piece, m_scene.convention),
              (1 + 0.2 * piece.lift) * std::lerp(1.0, crowdedScale, piece.crowding),
              piece.colour.isValid() ? piece.colour : m_theme.queen);
}

void BoardCanvas::drawCrown(QPointF centre, double scale, const QColor &colour)
{
    if (m_isCoarse) {
        const int pixels = queenPixelsFor(qRound(std::min(scale, 1.0) / m_pixel));
        const QPointF corner = centre - QPointF(pixels, pixels) * m_pixel / 2;
        QPainterPath lit;
        for (const QPoint point : pixelQueen(pixels))
            lit.addRect(QRectF(corner + QPointF(point) * m_pixel, QSizeF(m_pixel, m_pixel)));
        m_painter.fillPath(lit, colour);
        return;
    }
    const QTransform squares = m_painter.transform();
    m_painter.translate(centre);
    m_painter.scale(scale, scale);
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(colour);
    if (m_pixel > 1 / smallestCrown) {
        m_painter.drawEllipse(QPointF(), 0.46, 0.46);
    } else {
        if (m_theme.queenOutline.alpha() > 0 && m_pixel < 1 / (3 * smallestCrown))
            m_painter.strokePath(Scratch<QueenShape>()->path, pen(m_theme.queenOutline, 0.05));
        m_painter.drawPath(Scratch<QueenShape>()->path);
    }
    m_painter.setTransform(squares);
}

void BoardCanvas::drawQueenOutline(Square square, const QColor &colour)
{
    if (m_isCoarse) {
        drawCrown(rectOf(square).center(), 1, withOpacity(colour, 0.45));
        return;
    }
    const QPainterPath shape = Scratch<QueenShape>()->path.translated(rectOf(square).center());
    m_painter.strokePath(shape, pen(colour, 0.045));
    m_painter.fillPath(shape, m_theme.lightSquare);
}

void BoardCanvas::frameSquareDashed(Square square, const QColor &colour)
{
    QPen dashed = pen(colour, 0.03);
    dashed.setDashPattern({2, 2.5});
    m_painter.setPen(dashed);
    m_painter.setBrush(Qt::NoBrush);
    m_painter.drawRoundedRect(rectOf(square).adjusted(0.08, 0.08, -0.08, -0.08), 0.07, 0.07);
}

void BoardCanvas::drawGhost(Square square, const QColor &colour)
{
    frameSquareDashed(square, colour);
    const double opacity = m_painter.opacity();
    m_painter.setOpacity(0.4 * opacity);
    m_crowding[square] = 1;
    drawQueen(square, colour);
    m_crowding.erase(square);
    m_painter.setOpacity(opacity);
}

void BoardCanvas::fillSquare(Square square, const QColor &colour)
{
    m_painter.setRenderHint(QPainter::Antialiasing, false);
    m_painter.fillRect(rectOf(square), colour);
    m_painter.setRenderHint(QPainter::Antialiasing);
}

void BoardCanvas::frameSquare(Square square, const QColor &line, const QColor &fill)
{
    m_painter.setPen(pen(line, 0.04));
    m_painter.setBrush(fill);
    m_painter.drawRoundedRect(rectOf(square).adjusted(0.05, 0.05, -0.05, -0.05), 0.07, 0.07);
}

void BoardCanvas::frameRow(double row, const QColor &colour)
{
    const double size = m_scene.puzzle.size();
    drawFrame(m_scene.convention.byRows() ? QRectF(0, row, size, 1) : QRectF(row, 0, 1, size),
              colour,
              pen(colour, std::max(0.04, size / 260) * (m_theme.isForPaper() ? 2.2 : 1)).widthF());
}

void BoardCanvas::frameBoard(const QColor &colour)
{
    const double size = m_scene.puzzle.size();
    drawFrame({0, 0, size, size}, colour, size / 100);
}

// Qt smooths four long lines far more quickly than one long outline.
void BoardCanvas::drawFrame(const QRectF &rect, const QColor &colour, double width)
{
    m_painter.setPen(QPen(colour, width));
    m_painter.drawLines(QList<QLineF>{{rect.topLeft(), rect.topRight()},
                                      {rect.topRight(), rect.bottomRight()},
                                      {rect.bottomRight(), rect.bottomLeft()},
                                      {rect.bottomLeft(), rect.topLeft()}});
}

void BoardCanvas::drawRing(Square square, const QColor &line, const QColor &fill)
{
    m_painter.setPen(pen(line, 0.045));
    m_painter.setBrush(fill);
    m_painter.drawEllipse(rectOf(square).center(), 0.47, 0.47);
    m_crowding[square] = std::max(m_crowding[square], m_painter.opacity());
}

void BoardCanvas::drawCross(Square square)
{
    const double arm = m_scene.puzzle.size() > 16 ? 0.2 : 0.12;
    const QPointF centre = rectOf(square).center();
    m_painter.setPen(pen(m_theme.mark, 0.04));
    m_painter.drawLine(centre - QPointF(arm, arm), centre + QPointF(arm, arm));
    m_painter.drawLine(centre - QPointF(arm, -arm), centre + QPointF(arm, -arm));
}

void BoardCanvas::drawCircle(Square square)
{
    const double radius = m_scene.puzzle.size() > 16 ? 0.27 : 0.19;
    m_painter.setPen(pen(m_theme.mark, 0.045));
    m_painter.setBrush(m_theme.lightSquare);
    m_painter.drawEllipse(rectOf(square).center(), radius, radius);
}

void BoardCanvas::drawDiamond(Square square)
{
    const double half = m_scene.puzzle.size() > 16 ? 0.38 : 0.27;
    m_painter.setPen(pen(m_theme.lightSquare, 0.03));
    m_painter.setBrush(m_theme.boardSolution);
    m_painter.drawPolygon(QPolygonF({{0, -half}, {half, 0}, {0, half}, {-half, 0}})
                              .translated(rectOf(square).center()));
}

void BoardCanvas::drawVerdict(Square square, bool isRight)
{
    drawBadge(rectOf(square).topRight() + QPointF(-0.17, 0.17), 0.19, isRight);
}

void BoardCanvas::drawRowVerdict(int row, bool isRight)
{
    const QPointF outwards = m_scene.convention.byRows() ? QPointF(0.4, 0) : QPointF(0, 0.3);
    drawBadge(rectOf({row, m_scene.puzzle.size() - 1}).center() + outwards, 0.24, isRight);
}

void BoardCanvas::drawBadge(QPointF centre, double radius, bool isRight)
{
    const double size = std::max(radius, (m_isCoarse ? 3 : 7) * m_pixel);
    const QColor fill = isRight ? m_theme.boardSolution : m_theme.boardAttack;
    m_painter.setPen(QPen(m_theme.lightSquare, size / 6));
    m_painter.setBrush(fill);
    m_painter.drawEllipse(centre, size, size);
    m_painter.setPen(QPen(Qt::white, size / 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    const auto stroke = [&](double x1, double y1, double x2, double y2) {
        m_painter.drawLine(centre + size * QPointF(x1, y1), centre + size * QPointF(x2, y2));
    };
    if (isRight) {
        stroke(-0.45, 0.02, -0.12, 0.36);
        stroke(-0.12, 0.36, 0.45, -0.32);
    } else {
        stroke(-0.34, -0.34, 0.34, 0.34);
        stroke(-0.34, 0.34, 0.34, -0.34);
    }
}

void BoardCanvas::drawDots(const std::vector<Square> &squares)
{
    const double radius = std::max(0.055, (m_isCoarse ? 0.9 : 1.5) * m_pixel);
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(withOpacity(m_theme.mark, m_theme.isForPaper() ? 1 : 0.6));
    for (const Square square : squares)
        m_painter.drawEllipse(rectOf(square).center(), radius, radius);
}

void BoardCanvas::drawLine(Square from, Square to, const QColor &colour, double reach)
{
    const QLineF line(rectOf(from).center(), rectOf(to).center());
    const bool isTouching = line.length() < 1.5;
    const double margin = (isTouching ? 0.3 : 0.47) / line.length();
    m_painter.setPen(pen(colour, std::max(isTouching ? 0.2 : 0.08, m_scene.puzzle.size() / 170.0)));
    if (isTouching)
        m_crowding[to] = std::max(m_crowding[to], reach);
    m_painter.drawLine(line.pointAt(margin), line.pointAt(margin + (1 - 2 * margin) * reach));
}

void BoardCanvas::drawConflicts(const std::vector<Conflict> &conflicts)
{
    for (const Conflict &conflict : conflicts) {
        drawRing(conflict.first, m_theme.boardAttack, m_theme.boardAttackSoft);
        drawRing(conflict.second, m_theme.boardAttack, m_theme.boardAttackSoft);
    }
    for (const Conflict &conflict : conflicts) {
        if (!conflict.isOnBlockedSquare())
            drawLine(conflict.first, conflict.second, m_theme.boardAttack);
    }
}

void BoardCanvas::drawArrow(Square from, Square to, const QColor &colour, double reach)
{
    const QLineF line(rectOf(from).center(), rectOf(to).center());
    const QPointF along = line.unitVector().p2() - line.p1();
    const QPointF across(along.y(), -along.x());
    const QPointF tip = line.p1() + (line.length() - 0.5) * reach * along;
    const QPointF neck = tip - 0.26 * along;
    const QPointF tail = line.p1() - 0.26 * along;
    m_painter.setPen(pen(m_theme.lightSquare, 0.02));
    m_painter.setBrush(colour);
    m_painter.drawPolygon(
        QPolygonF({tip, neck + 0.24 * across, neck + 0.09 * across, tail + 0.09 * across,
                   tail - 0.09 * across, neck - 0.09 * across, neck - 0.24 * across}));
}

void paintQueensOn(QPainter &painter, const QRectF &board, const Scene &scene,
                   const std::vector<Square> &queens)
{
    BoardPixels pixels(painter, board, scene);
    BoardCanvas canvas(pixels.painter(), board, scene);
    canvas.drawBoard();
    for (const Square queen : queens)
        canvas.drawQueen(queen);
    for (const Square given : scene.puzzle.givenQueens()) {
        if (std::ranges::count(queens, given) == 0)
            canvas.drawQueen(given);
    }
}

QPointF centreOf(const Piece &piece, Convention convention)
{
    const QPointF searched(piece.square.column + piece.shift + 0.5, piece.square.row + 0.5);
    return (convention.byRows() ? searched : searched.transposed()) - QPointF(0, 0.3 * piece.lift);
}

} // namespace nqueens
