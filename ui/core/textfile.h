#pragma once

#include <QByteArray>
#include <QString>

#include <optional>

namespace nqueens {

// From UTF-8, or from what a byte order mark names. Nothing if any byte does not fit.
std::optional<QString> fromUnicode(const QByteArray &bytes);
QByteArray withLineFeeds(QByteArray text);
// As UTF-8 with line feeds. Throws a Failure for anything else.
QByteArray decodeUnicode(const QByteArray &bytes);

// From a file, or from standard input for "-". The Failure does not name the file.
QByteArray readBytes(const QString &path, int mostMegabytes);
QByteArray readTextFile(const QString &path, int mostMegabytes);

void checkTextSize(qint64 bytes, int mostMegabytes);

} // namespace nqueens
