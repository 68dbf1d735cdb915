#pragma once

#include "output/format.h"

#include <QCommandLineOption>

// The options that several commands share.
namespace nqueens {

QList<QCommandLineOption> puzzleOptions();
QList<QCommandLineOption> conventionOptions();
QList<QCommandLineOption> methodOptions();
QList<QCommandLineOption> rangeOptions();
QCommandLineOption threadsOption();
QCommandLineOption outputOption();
QCommandLineOption formatOption(const QStringList &keys);
QStringList keysOf(const QList<Format> &formats);
QStringList keysOf(std::span<const std::string_view> keys);
QStringList methodKeys();

} // namespace nqueens
