#pragma once

#include "backtracking/reading/textboard.h"
#include <QString>

namespace nqueens {

// The boards of a file or a paste, at least one, in any form that marking reads or that nqueens
// writes. Throws a Failure with the cause.
TextBoards readTextBoards(const QString &text, const Habits &habits = {});

[[noreturn]] void failAtLine(qsizetype line, const QString &cause);

} // namespace nqueens
