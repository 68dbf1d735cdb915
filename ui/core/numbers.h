#pragma once

#include "board/square.h"

#include <QString>

#include <optional>

// Numbers as people read and type them.
namespace nqueens {

QString formatCount(Count count);
// With up to two decimals.
QString formatDecimal(double value);
// Such as 1.5 × 10⁴⁸.
QString formatScientific(double value);
// A whole number in full while floating point holds it exactly, and else as above.
QString formatMagnitude(double value);
// Rounded to a handy unit, from microseconds to years.
QString formatDuration(double seconds);
QString formatBytes(double bytes);

// A sentence in the form that a count needs, which may be too large for tr()'s own %n:
//     plural(tr, QT_TR_N_NOOP("There {is|are} %# {solution|solutions}."), count)
// %# stands for the count, and English has its two forms in the braces.
QString plural(QString (*translate)(const char *, const char *, int), const char *text,
               Count count);

// Digits, with or without any country's separators between groups of them.
std::optional<Count> parseCount(const QString &text);

// How long work still needs, once it has run long enough to tell.
std::optional<double> secondsLeft(double fraction, double secondsRunning);

} // namespace nqueens
