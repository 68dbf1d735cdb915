#pragma once

#include "shell/appearance.h"

#include <QVariantMap>

namespace nqueens {

// The choices of how to show a search, as settings keep them. Reading takes what is valid and
// leaves the rest as it is.
QVariantMap viewSettings(const Playback &playback, const Appearance &appearance);
void applyViewSettings(const QVariantMap &view, Playback &playback, Appearance &appearance);

QVariantMap readSettings(const QString &group);
void writeSettings(const QString &group, const QVariantMap &values);

// These fall back on anything but a well-formed value.
bool flagOr(const QVariant &value, bool fallback);
int numberOr(const QVariant &value, int least, int most, int fallback);

} // namespace nqueens
