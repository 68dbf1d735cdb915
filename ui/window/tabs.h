#pragma once

#include "widgets/menus.h"

#include <QWidget>

namespace nqueens {

// A button for each page.
QWidget *makeTabs(const Menus &menus);

} // namespace nqueens
