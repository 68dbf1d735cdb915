#pragma once

#include "board/puzzle.h"

#include <QString>

namespace nqueens {

// A grid of . Q and *, or a CSPLib .param file. Throws a Failure with the cause and the line.
Puzzle parsePuzzle(const QString &text);

// For a text that could not be read: throws a Failure if it has a comment or a Markdown fence,
// which is then the likely cause.
void refuseWrapping(const QString &text);

} // namespace nqueens
