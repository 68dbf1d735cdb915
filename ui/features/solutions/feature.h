#pragma once

#include "backtracking/feature.h"

namespace nqueens {

// The Solutions page.
Feature solutionsFeature();

} // namespace nqueens
