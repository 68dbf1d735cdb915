#pragma once

#include "output/pages.h"
#include "output/storyboard.h"

namespace nqueens {

// Slides with notes or panes, one under the other: on pages of paper, or else in one tall picture.
Pages layOutHandout(const std::shared_ptr<const Storyboard> &story, bool isOnPaper);

} // namespace nqueens
