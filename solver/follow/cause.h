#pragma once

#include "follow/judge.h"

namespace nqueens::follow {

// The one mistake that would explain all the findings, if there is one.
Cause causeOf(const Trail &trail, const std::vector<Finding> &findings);

} // namespace nqueens::follow
