#pragma once

#include "show/pixelshapes.h"
#include <QImage>
#include <QPainter>

namespace nqueens {

// In the machine's order.
enum class C64Colour : std::uint8_t {
    Black,
    White,
    Red,
    Cyan,
    Purple,
    Green,
    Blue,
    Yellow,
    Orange,
    Brown,
    LightRed,
    DarkGrey,
    Grey,
    LightGreen,
    LightBlue,
    LightGrey,
};

// 320 by 200 pixels in sixteen colours, inside a border. Drawing is clipped to those pixels.
class C64Screen
{
public:
    static constexpr int columns = 40;
    static constexpr int rows = 25;
    static constexpr int cell = 8;
    static constexpr QSize withBorder{384, 272};
    static constexpr QRect inner{32, 36, columns *cell, rows *cell};

    C64Screen();

    void fill(const QRect &pixels, C64Colour colour);
    void line(QPoint from, QPoint to, int thickness, C64Colour colour);
    // Each of its pixels is `scale` wide.
    void shape(const PixelShape &shape, QPoint at, int scale, C64Colour colour);
    void print(int column, int row, const QString &text, C64Colour colour = C64Colour::White,
               bool isReversed = false);

    const QImage &image() const { return m_image; }
    static bool hasCharacter(QChar character);
    static const QList<QRgb> &palette();

    bool hasCrtLook = false;

private:
    QImage m_image;
};

// Shows a screen as large as fits, at a whole number of device pixels for each of its own. The
// border shrinks or grows to fill the rest of the area.
void paintC64Screen(QPainter &painter, const QRectF &area, const C64Screen &screen);

} // namespace nqueens
