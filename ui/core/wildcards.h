#pragma once

#include <QStringList>

namespace nqueens {

// What a POSIX shell does with * and ?, and Windows leaves to each program: every pattern becomes
// the paths that match it, in order. One that matches nothing stays as it is.
QStringList expandWildcards(const QStringList &patterns);

} // namespace nqueens
