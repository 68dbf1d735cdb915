#pragma once

#include "widgets/actions.h"

namespace nqueens {

// A button that opens a menu of these actions below itself, and returns at once.
QToolButton *makeMenuButton(const ActionText &text, const QList<QAction *> &entries);

} // namespace nqueens
