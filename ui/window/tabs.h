#pragma once

#include "widgets/menus.h"

#include <QWidget>

namespace nqueens {

// A button for each page, and one for the C64 mode.
QWidget *makeTabs(const Menus &menus);

} // namespace nqueens
