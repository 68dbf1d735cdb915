#pragma once

#include "run/search.h"

#include <QString>

namespace nqueens {

// Whether looking for a solution would be in vain, and would not even reach the search's end.
bool isHopeless(const Search &search);

// For a puzzle that has none.
QString sayNoSolution(const Puzzle &puzzle);

} // namespace nqueens
