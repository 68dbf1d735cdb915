#pragma once

#include "backtracking/reading/textboard.h"

#include <QString>

namespace nqueens {

// Whether the text has a lesson's JSON, and not that of `solve` or `repair`.
bool holdsLesson(const QString &text);

// Boards in any form, or a CSPLib .param file. Throws a Failure with the cause and the line.
TextBoards parsePuzzles(const QString &text, const Habits &habits = {});
// For where nobody can be asked. Throws a Failure if there are several, or if it is in doubt.
Puzzle onlyPuzzleOf(const TextBoards &read);

// For a text that could not be read: throws a Failure if it has a comment or a Markdown fence,
// which is then the likely cause.
void refuseWrapping(const QString &text);

} // namespace nqueens
