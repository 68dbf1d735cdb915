#pragma once

#include <QImage>
#include <QPainter>

namespace nqueens {

// A picture of that size, as a tube would show the screen: enlarged, with dark gaps between its
// lines and a slight glow. The screen starts at the corner, and its edge fills the rest.
QImage onCrt(const QImage &screen, QSize size, QPoint corner, int scale);

// What a drawing can have of that, over a screen of one unit a pixel.
void paintScanLines(QPainter &painter, QSize screen);

} // namespace nqueens
