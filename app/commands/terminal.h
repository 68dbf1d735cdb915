#pragma once

#include "request.h"

namespace nqueens {

class Arguments;

// One line on standard error, after the program's name.
void printMessage(const QString &message);

// Runs long work with progress on a terminal. When it writes a file, Ctrl+C cancels it, so that
// it can clean up, and then ends the program.
void runInTerminal(const Arguments &arguments, const std::function<void(const Task &)> &work);

// Says so if work of about this many seconds would take an hour or more.
void warnIfLong(double seconds);
// For a tally of this many nodes.
void warnIfLongTally(double nodes, int threads);

void exportInTerminal(const Arguments &arguments, const ExportRequest &request);

// For commands that draw but show nothing. Call it before anything uses a font.
void withoutDisplay(const std::function<void()> &work);

} // namespace nqueens
