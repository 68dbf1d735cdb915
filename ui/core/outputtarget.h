#pragma once

#include <QString>

#include <optional>

// Where a file's name really leads.
namespace nqueens {

// The open stream of this process that a name such as /dev/stdout or /dev/fd/3 stands for.
std::optional<int> descriptorNamed(const QString &path);

// Whether both lead to one regular file, or to the same place for a new one.
bool isSameFile(const QString &one, const QString &other);

} // namespace nqueens
