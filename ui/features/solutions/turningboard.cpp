#include "features/solutions/turningboard.h"

#include "show/boardcanvas.h"
#include "show/boardpixels.h"
#include <QtMath>
#include <numbers>

namespace nqueens {
namespace {

// From where the board ends up to where it is now, about its centre.
QTransform wayBack(Symmetry symmetry, double fraction)
{
    const double left = 1 - fraction;
    QTransform transform;
    const auto turn = [&](double degrees) {
        const double angle = qDegreesToRadians(degrees * left);
        // A square on its corner is wider, and must still fit.
        const double fit = 1 / (std::abs(std::cos(angle)) + std::abs(std::sin(angle)));
        return transform.rotateRadians(-angle).scale(fit, fit);
    };
    const auto flip = [&](double axisDegrees) {
        return transform.rotate(axisDegrees)
            .scale(1, std::cos(std::numbers::pi * left))
            .rotate(-axisDegrees);
    };
    switch (symmetry) {
    case Symmetry::Identity:
        break;
    case Symmetry::QuarterTurn:
        return turn(90);
    case Symmetry::HalfTurn:
        return turn(180);
    case Symmetry::ThreeQuarterTurn:
        return turn(-90);
    case Symmetry::MirrorLeftRight:
        return flip(90);
    case Symmetry::MirrorTopBottom:
        return flip(0);
    case Symmetry::Transpose:
        return flip(45);
    case Symmetry::AntiTranspose:
        return flip(-45);
    }
    return transform;
}

} // namespace

void paintTurningBoard(QPainter &painter, const QRectF &board, const Scene &scene,
                       const Queens &image, Symmetry symmetry, double fraction)
{
    const QTransform moved = wayBack(symmetry, fraction);
    const QRectF centred = board.translated(-board.center());
    const double side = board.width() / image.count();
    painter.save();
    painter.translate(board.center());
    const QTransform still = painter.transform();
    painter.setTransform(moved, true);
    BoardCanvas(painter, centred, scene).drawBoard();
    for (const Square queen : image.squares()) {
        const QPointF home = centred.topLeft() + centreOf({queen}, scene.convention) * side;
        painter.setTransform(still);
        painter.translate(moved.map(home) - home);
        BoardCanvas(BoardPixels(painter, centred, scene).painter(), centred, scene)
            .drawQueen(queen);
    }
    painter.restore();
}

} // namespace nqueens
