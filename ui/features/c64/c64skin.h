#pragma once

#include "output/skin.h"

namespace nqueens {

// The C64's screen in exports.
const Skin &c64Skin();

} // namespace nqueens
