#pragma once

#include "widgets/actions.h"

namespace nqueens {

// Stores the choice at once. If it is not the language in use, it offers to call `reopen`.
void addLanguageMenu(MenuPlace place, QWidget *window, const std::function<void()> &reopen);

} // namespace nqueens
