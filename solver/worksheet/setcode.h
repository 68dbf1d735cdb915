#pragma once

#include "board/convention.h"
#include "worksheet/exercises.h"

#include <string>

namespace nqueens {

// A short name, such as "K7Q2M5", by which sheets and their key are matched. It follows from the
// exercises and their answers alone, and is the same on every computer.
std::string setCode(const std::vector<std::vector<Exercise>> &variants, Convention convention);

} // namespace nqueens
