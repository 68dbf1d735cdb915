#pragma once

#include "board/convention.h"
#include "local/board.h"
#include "local/setup.h"

#include <QString>

// What a user may ask of local search. Both throw a Failure that names the cause.
namespace nqueens {

// Reads a board with a queen in each row that the search fills. They may attack each other.
local::Columns parseStart(const QString &text, Convention convention);

// It does no searching, so it answers at once.
void checkSetup(const local::Setup &setup, Convention convention);

} // namespace nqueens
