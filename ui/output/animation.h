#pragma once

#include "output/request.h"

#include <QIODevice>

namespace nqueens {

// A looping GIF of the request's range, with the moves and the timing of the window.
void writeAnimation(const ExportRequest &request, QIODevice &output, const Task &task);

} // namespace nqueens
