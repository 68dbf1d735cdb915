#pragma once

#include "output/request.h"

namespace nqueens {

// Each board as a TikZ picture, which needs no other package. It has the squares, the queens and
// the coordinates. Throws a Failure if the request has no such board.
QString latexOf(const ExportRequest &request, const Task &task);

} // namespace nqueens
