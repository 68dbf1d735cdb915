#pragma once

#include "backtracking/frame.h"
#include "show/scene.h"

#include <QPainter>

namespace nqueens {

// The search at a frame: squares, queens and what the step marks.
void paintBoard(QPainter &painter, const QRectF &board, const Scene &scene, const Frame &frame);

} // namespace nqueens
