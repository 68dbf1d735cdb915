#pragma once

#include "backtracking/frame.h"
#include "show/boardpicture.h"
#include "show/scene.h"
#include "show/slide.h"

namespace nqueens {

// The search at a frame: its queens, what the step marks, and its sentence.
BoardPicture searchPicture(const Scene &scene, const Frame &frame);

// The search on its way from one position to the next.
Slide searchSlide(const Scene &scene, const Frame &frame);

} // namespace nqueens
