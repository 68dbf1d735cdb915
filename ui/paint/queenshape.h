#pragma once

#include <QPainterPath>

namespace nqueens {

// A queen for a square of side 1 around the origin. It is a path because a font may lack the glyph.
const QPainterPath &queenShape();

} // namespace nqueens
