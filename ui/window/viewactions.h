#pragma once

#include "widgets/menus.h"

namespace nqueens {

// The actions that change how the search is shown.
void addViewActions(const Menus &menus, CurrentView &view);

} // namespace nqueens
