#pragma once

#include "backtracking/feature.h"

namespace nqueens {

// Try it, the puzzle editor and Predict.
Feature playFeature();

} // namespace nqueens
