#pragma once

#include <QList>
#include <QPoint>
#include <QString>

namespace nqueens {

// The lit pixels of a character or a sprite of the C64, by its name in resources/c64.
using PixelShape = QList<QPoint>;

// Null if there is none of that name.
const PixelShape *pixelShape(const QString &name);
// The largest queen that fits a square of so many pixels, or else the smallest. She is that wide.
int queenPixelsFor(int side);
const PixelShape &pixelQueen(int pixels);

} // namespace nqueens
