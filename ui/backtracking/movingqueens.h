#pragma once

#include "backtracking/frame.h"
#include "show/boardcanvas.h"

namespace nqueens {

// The queens of a frame. The one that the search is moving slides along her row, recoils from an
// attack, and settles or is lifted.
std::vector<Piece> queensOf(const Scene &scene, const Frame &frame);

// Fast at first, and slowly to its end.
double easedOut(double fraction);

} // namespace nqueens
