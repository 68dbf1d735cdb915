#pragma once

#include "backtracking/feature.h"

namespace nqueens {

// The Repair page.
Feature repairFeature();

} // namespace nqueens
