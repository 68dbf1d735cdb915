#pragma once

#include "show/view.h"

namespace nqueens {

namespace setting {

inline const QString solutionsPage = "solutions";
inline const Setting<bool> classes("classes", flag(), false, InLessons);
// The number of the solution that is selected, or 0.
inline const Setting<Count> selected("selected", count(), 0, InLessons);

} // namespace setting

} // namespace nqueens
