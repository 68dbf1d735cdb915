#pragma once

#include <QIcon>
#include <QPalette>

namespace nqueens {

// An icon from resources/icons that takes its colour from the palette whenever it is drawn.
QIcon themedIcon(const QString &name, QPalette::ColorRole role = QPalette::ButtonText);

} // namespace nqueens
