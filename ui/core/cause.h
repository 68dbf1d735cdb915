#pragma once

#include <QString>

namespace nqueens {

// A system's error as part of our sentence. Those of Windows bring a full stop of their own.
inline QString asCause(const QString &error)
{
    const QString cause = error.trimmed();
    return cause.endsWith('.') ? cause.chopped(1) : cause;
}

} // namespace nqueens
