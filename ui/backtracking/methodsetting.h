#pragma once

#include "search/method.h"
#include <QVariantMap>

namespace nqueens {

class Playback;

// Starts the search over, unless it has that method already.
void chooseMethod(Playback &playback, Method method);

// The plain search, from these queens on. They are as people see them. Another puzzle forgets them.
void searchFrom(Playback &playback, const std::vector<Square> &queens);

// As a lesson stores it. A part that is left out is Plain's.
QVariantMap storedMethod(Method method);
// Also takes a named method's key. Nothing unless it is well formed.
std::optional<Method> readMethod(const QVariant &stored);

} // namespace nqueens
