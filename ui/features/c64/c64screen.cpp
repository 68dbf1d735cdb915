#include "features/c64/c64screen.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QPaintEngine>
#include <QPainterPath>

#include "core/textfile.h"
#include "features/c64/crt.h"
#include <cmath>

namespace nqueens {
namespace {

constexpr int leastBorder = 2;

// Keeps the picture true vector art in SVG and PDF: one rectangle for each run of pixels.
void paintAsRectangles(QPainter &painter, const QImage &image)
{
    painter.fillRect(C64Screen::inner, QColor(image.color(static_cast<int>(C64Colour::Blue))));
    std::array<QPainterPath, 16> paths;
    for (int y = C64Screen::inner.top(); y <= C64Screen::inner.bottom(); ++y) {
        const uchar *line = image.constScanLine(y);
        for (int x = C64Screen::inner.left(), start = x; x <= C64Screen::inner.right(); ++x) {
            if (x == C64Screen::inner.right() || line[x + 1] != line[x]) {
                paths[line[x]].addRect(start, y, x + 1 - start, 1);
                start = x + 1;
            }
        }
    }
    for (int colour = 0; colour < image.colorCount(); ++colour) {
        if (colour != static_cast<int>(C64Colour::Blue) && !paths[colour].isEmpty())
            painter.fillPath(paths[colour], QColor(image.color(colour)));
    }
}

} // namespace

const QList<QRgb> &C64Screen::palette()
{
    static const QList<QRgb> colours = [] {
        QList<QRgb> read;
        const QJsonArray names =
            QJsonDocument::fromJson(readBytes(":/themes/c64.json", 1))["palette"].toArray();
        for (const auto &name : names)
            read << QColor(name.toString()).rgb();
        return read;
    }();
    return colours;
}

bool C64Screen::hasCharacter(QChar character)
{
    return pixelShape(character) != nullptr;
}

C64Screen::C64Screen() : m_image(withBorder, QImage::Format_Indexed8)
{
    m_image.setColorTable(palette());
    m_image.fill(static_cast<uint>(C64Colour::LightBlue));
    fill({{}, inner.size()}, C64Colour::Blue);
}

void C64Screen::fill(const QRect &pixels, C64Colour colour)
{
    const QRect area = pixels.translated(inner.topLeft()) & inner;
    for (int y = area.top(); y <= area.bottom(); ++y)
        std::fill_n(m_image.scanLine(y) + area.left(), area.width(), static_cast<uchar>(colour));
}

void C64Screen::line(QPoint from, QPoint to, int thickness, C64Colour colour)
{
    const int length = std::max({std::abs(to.x() - from.x()), std::abs(to.y() - from.y()), 1});
    for (int at = 0; at <= length; ++at) {
        const QPoint point = from + (to - from) * at / length;
        fill({point - QPoint(thickness / 2, thickness / 2), QSize(thickness, thickness)}, colour);
    }
}

void C64Screen::shape(const PixelShape &shape, QPoint at, int scale, C64Colour colour)
{
    for (const QPoint pixel : shape)
        fill({at + pixel * scale, QSize(scale, scale)}, colour);
}

void C64Screen::print(int column, int row, const QString &text, C64Colour colour, bool isReversed)
{
    QPoint at(column * cell, row * cell);
    for (const QChar character : text.toUpper()) {
        if (isReversed)
            fill({at, QSize(cell, cell)}, colour);
        // Digit separators that the machine lacks, such as a narrow space, become spaces.
        shape(*pixelShape(character.isSpace()       ? QChar(' ')
                          : hasCharacter(character) ? character
                                                    : QChar('?')),
              at, 1, isReversed ? C64Colour::Blue : colour);
        at.rx() += cell;
    }
}

void paintC64Screen(QPainter &painter, const QRectF &area, const C64Screen &screen)
{
    const QImage &image = screen.image();
    const QSize needed = C64Screen::inner.size() + QSize(2 * leastBorder, 2 * leastBorder);
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform, false);
    painter.fillRect(area, QColor(image.pixel(0, 0)));
    if (painter.paintEngine()->type() == QPaintEngine::Raster) {
        const QTransform toDevice = painter.deviceTransform();
        const QRectF device = toDevice.mapRect(area);
        // The border keeps its true width where the area has the shape of a whole screen.
        const QSize fitted =
            qFuzzyCompare(area.width() * image.height(), area.height() * image.width())
                ? image.size()
                : needed;
        const int scale = std::max(1, static_cast<int>(std::min(device.width() / fitted.width(),
                                                                device.height() / fitted.height())
                                                       + 1e-6));
        painter.setTransform(toDevice.inverted(), true);
        const QRect whole = device.toRect();
        const QSize inner = C64Screen::inner.size() * scale;
        const QPoint corner =
            device.center().toPoint() - QPoint(inner.width() / 2, inner.height() / 2);
        if (screen.hasCrtLook)
            painter.drawImage(whole.topLeft(),
                              onCrt(image, whole.size(),
                                    corner - whole.topLeft() - C64Screen::inner.topLeft() * scale,
                                    scale));
        else
            painter.drawImage(
                corner,
                image.copy(C64Screen::inner).convertToFormat(QImage::Format_RGB32).scaled(inner));
    } else {
        const double scale = std::min(area.width() / image.width(), area.height() / image.height());
        painter.translate(area.center());
        painter.scale(scale, scale);
        painter.translate(-image.width() / 2.0, -image.height() / 2.0);
        paintAsRectangles(painter, image);
        if (screen.hasCrtLook)
            paintScanLines(painter, image.size());
    }
    painter.restore();
}

} // namespace nqueens
