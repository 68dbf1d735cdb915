#pragma once

#include <QByteArray>
#include <QStringList>

namespace nqueens {

// Text in any encoding, as UTF-8. Throws a Failure if its code page cannot be told.
QByteArray toUtf8(const QByteArray &bytes);

// The names of one folder or archive. Together they tell their code page better than any one does.
QStringList decodeNames(const QByteArrayList &names);

} // namespace nqueens
