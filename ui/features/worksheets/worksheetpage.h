#pragma once

#include "features/worksheets/worksheet.h"

namespace nqueens {

// The pages that the students get, copy after copy.
Pages layOutSheets(const WorksheetRequest &request, const Variants &variants);

} // namespace nqueens
