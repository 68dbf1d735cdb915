#pragma once

#include "cli/arguments.h"
#include "output/request.h"

namespace nqueens {

// Writes what the request asks for to the command's output.
void exportInTerminal(const Arguments &arguments, const ExportRequest &request);

} // namespace nqueens
