#pragma once

#include "export/request.h"

namespace nqueens {

struct NumberedSolution
{
    Queens queens;
    std::optional<Count> number; // as on the screen, where a far one of a large board has none
};

// For a range that is short enough to hold. Throws a Failure if it starts past the end.
std::vector<NumberedSolution> numberedSolutions(const ExportRequest &request, const Task &task);

} // namespace nqueens
