#pragma once

#include <QByteArray>

namespace nqueens::test {

// Gives any bytes to the reader of this name, which must refuse them with a Failure or read them
// into something sound. Anything else ends the process.
void exerciseReader(const QByteArray &name, const QByteArray &bytes);

} // namespace nqueens::test
