#pragma once

#include "show/view.h"

namespace nqueens {

namespace setting {

inline const QString solutionsPage = "solutions";
inline const Setting<bool> classes("classes", flag(), false, InLessons);

} // namespace setting

} // namespace nqueens
