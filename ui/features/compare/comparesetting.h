#pragma once

#include "features/compare/standing.h"
#include "search/method.h"
#include "show/view.h"

namespace nqueens {

namespace setting {

inline const QString comparePage = "compare";

Storage<Rivals> twoMethods();
inline const Setting<Rivals> rivals("rivals", twoMethods(),
                                    {Method{}, Method{Prune::Forward, Pick::Fewest}});
inline const Setting<bool> scores("scores", flag(), true);
inline const Setting<bool> chartToEnd("chartToEnd", flag(), false);

} // namespace setting

} // namespace nqueens
