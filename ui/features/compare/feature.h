#pragma once

#include "backtracking/feature.h"

namespace nqueens {

// The Compare page.
Feature compareFeature();

} // namespace nqueens
