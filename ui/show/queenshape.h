#pragma once

#include <QPainterPath>

namespace nqueens {

// A queen for a square of side 1 around the origin. It is a path because a font may lack the glyph.
// A path caches its conversion for the paint engine without a lock, so borrow it as a Scratch.
struct QueenShape
{
    QueenShape();

    QPainterPath path;
};

} // namespace nqueens
