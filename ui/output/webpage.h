#pragma once

#include "output/request.h"

#include <QIODevice>

namespace nqueens {

// One HTML file that steps and plays through the request's slides. It holds what the painters draw,
// computes nothing, and loads nothing.
void writeWebPage(const ExportRequest &request, QIODevice &output, const Task &task);

} // namespace nqueens
