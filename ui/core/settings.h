#pragma once

#include <QVariantMap>

namespace nqueens {

// The settings file's folder, which also holds recovery copies and marks.
QString folderOfSettings();

QVariantMap readSettings(const QString &group);
// Returns whether they reached the disk.
bool writeSettings(const QString &group, const QVariantMap &values);

// These fall back on anything but a well-formed value.
bool flagOr(const QVariant &value, bool fallback);
int numberOr(const QVariant &value, int least, int most, int fallback);

} // namespace nqueens
