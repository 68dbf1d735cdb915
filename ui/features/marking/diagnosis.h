#pragma once

#include "features/marking/marking.h"

namespace nqueens {

QString keyOf(Diagnosis diagnosis);
// A few words for a table.
QString nameOf(Diagnosis diagnosis);
// One sentence that a student can act on.
QString adviceFor(Diagnosis diagnosis);

} // namespace nqueens
