#pragma once

#include "output/offer.h"

namespace nqueens {

// Our programs for a real C64, as the Export dialog offers them.
ExportSource c64ProgramSource();

} // namespace nqueens
