#pragma once

#include "backtracking/feature.h"

namespace nqueens {

Feature followFeature();

} // namespace nqueens
