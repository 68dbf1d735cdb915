#pragma once

#include "cli/arguments.h"
#include "features/marking/marking.h"

// What `check` and `mark` share.
namespace nqueens {

// The task, the puzzle, the format and the output.
QList<QCommandLineOption> markingOptions();
MarkingRules markingRules(const Arguments &arguments, bool needsTask);

enum class ReportFormat : std::uint8_t { Text, Json, Csv };
ReportFormat reportFormat(const Arguments &arguments);

ExitStatus statusFor(Verdict worst);

} // namespace nqueens
