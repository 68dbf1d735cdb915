#pragma once

#include "backtracking/feature.h"
#include "backtracking/skinview.h"

namespace nqueens {

// The Search page. In the C64 mode it shows the view that `makeSkinView` makes.
Feature searchFeature(const std::function<SkinView *(Stage &, const Menus &)> &makeSkinView);

} // namespace nqueens
