#pragma once

#include "features/c64/c64screen.h"
#include "output/skin.h"

namespace nqueens {

// The C64's screen in exports.
const Skin &c64Skin();

// The screen in place of a slide's board.
Figure c64Figure(const std::function<C64Screen(double fraction)> &screenAt);

} // namespace nqueens
