#pragma once

#include "search/method.h"
#include "show/scene.h"

namespace nqueens {

// What the marks on the board of a search mean, one under the other.
void paintLegend(QPainter &painter, const QRectF &area, const Scene &scene, Method method);

} // namespace nqueens
