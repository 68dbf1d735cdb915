#pragma once

#include "answers/writtenboard.h"
#include "base/task.h"

#include <optional>

namespace nqueens {

// Every board that the finders see in a program's output, of any size, in the order of the text.
// Where two read the same part of it, the better reading stays. The text has been through
// plainText(), and must outlast the boards. Throws TooManyBoards.
WrittenBoards readBoards(std::string_view text, std::optional<int> size, const Task &task = {});

} // namespace nqueens
