#pragma once

#include "features/compare/standing.h"
#include "show/view.h"

namespace nqueens {

class Playback;

// Starts the search over, unless it has that method already.
void chooseMethod(Playback &playback, Method method);

// As a lesson stores it. A part that is left out is Plain's.
QVariantMap storedMethod(Method method);
// Also takes a named method's key. Nothing unless it is well formed.
std::optional<Method> readMethod(const QVariant &stored);

namespace setting {

inline const QString comparePage = "compare";

Storage<Rivals> twoMethods();
inline const Setting<Rivals> rivals("rivals", twoMethods(),
                                    {Method{}, Method{Prune::Forward, Pick::Fewest}});
inline const Setting<bool> scores("scores", flag(), true);
inline const Setting<bool> chartToEnd("chartToEnd", flag(), false);

} // namespace setting
} // namespace nqueens
