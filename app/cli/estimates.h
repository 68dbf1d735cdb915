#pragma once

#include "output/request.h"

// How many seconds work will take, before it starts: roughly, and 0 if it is surely quick or if
// only its progress can tell.
namespace nqueens {

double estimateTally(double nodes, int threads);
double estimateExport(const ExportRequest &request, int threads);

} // namespace nqueens
