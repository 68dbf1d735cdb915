#pragma once

#include "show/scene.h"
#include <QPainter>
#include <memory>

namespace nqueens {

// Turns whatever is painted on and around a board into the C64's pixels and characters, if that is
// the scene's theme. In any other theme, painter() is the target itself.
class BoardPixels
{
public:
    BoardPixels(QPainter &target, const QRectF &board, const Scene &scene);
    ~BoardPixels();
    BoardPixels(const BoardPixels &) = delete;
    BoardPixels &operator=(const BoardPixels &) = delete;

    // It has the target's units.
    QPainter &painter() { return m_device ? m_painter : m_target; }

    // Whether the painter is one of these. Its device pixels are then the machine's.
    static bool isBehind(const QPainter &painter);

private:
    QPainter &m_target;
    std::unique_ptr<QPaintDevice> m_device;
    QPainter m_painter;
};

// Along the axis that is less squeezed, since a board may be turning or flipping.
double scaleOf(const QTransform &transform);

} // namespace nqueens
