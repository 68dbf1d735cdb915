#pragma once

#include "backtracking/feature.h"

namespace nqueens {

// Those that have pages, in the order of their tabs. The window and the commands both use it.
QList<Feature> features();

} // namespace nqueens
