#pragma once

#include "board/symmetry.h"
#include "show/scene.h"
#include <QPainter>

namespace nqueens {

// A board on its way into a turn or a mirror image. `image` is the solution as it ends up, and the
// fraction runs from 0 to 1. The queens stay upright.
void paintTurningBoard(QPainter &painter, const QRectF &board, const Scene &scene,
                       const Queens &image, Symmetry symmetry, double fraction);

} // namespace nqueens
