#pragma once

#include "features/worksheets/worksheet.h"

namespace nqueens {

// The answers to every variant, as many on a page as stay legible.
Pages layOutKey(const WorksheetRequest &request, const Variants &variants);

} // namespace nqueens
