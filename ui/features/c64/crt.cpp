#include "features/c64/crt.h"

#include <QPainterPath>
#include <algorithm>
#include <utility>
#include <vector>

namespace nqueens {
namespace {

// In parts of 256.
constexpr uint glowShare = 90;
constexpr uint gapDarkness = 80;
constexpr uint edgeSoftness = 70;

QRgb mixed(QRgb one, QRgb other, uint share)
{
    const auto channels = [&](uint mask) {
        return ((one & mask) * (256 - share) + (other & mask) * share) >> 8 & mask;
    };
    return 0xFF000000 | channels(0xFF00FF) | channels(0x00FF00);
}

// Light spills onto darker neighbours, and takes nothing from where it starts.
QImage glowing(const QImage &screen)
{
    QImage lit = screen.convertToFormat(QImage::Format_RGB32);
    const QImage halo = lit.scaled(lit.size() / 3, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                            .scaled(lit.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    QPainter painter(&lit);
    painter.setCompositionMode(QPainter::CompositionMode_Lighten);
    painter.setOpacity(glowShare / 256.0);
    painter.drawImage(0, 0, halo);
    painter.end();
    return lit;
}

} // namespace

QImage onCrt(const QImage &screen, QSize size, QPoint corner, int scale)
{
    const QImage lit = glowing(screen);
    // The screen's pixel at a place in the picture, and how far into it that place is.
    const auto sourceOf = [scale](int at, int length) {
        const int within = (at % scale + scale) % scale;
        return std::pair(std::clamp((at - within) / scale, 0, length - 1), within);
    };
    std::vector<std::pair<int, int>> columns;
    for (int x = 0; x < size.width(); ++x) {
        const auto [column, within] = sourceOf(x - corner.x(), lit.width());
        columns.emplace_back(column, within == 0 && scale > 1 ? std::max(column - 1, 0) : column);
    }

    QImage picture(size, QImage::Format_RGB32);
    std::vector<QRgb> beam(columns.size());
    int beamRow = -1;
    for (int y = 0; y < size.height(); ++y) {
        const auto [row, within] = sourceOf(y - corner.y(), lit.height());
        if (std::exchange(beamRow, row) != row) {
            const auto *source = reinterpret_cast<const QRgb *>(lit.constScanLine(row));
            std::ranges::transform(columns, beam.begin(), [&](std::pair<int, int> from) {
                return mixed(source[from.first], source[from.second], edgeSoftness);
            });
        }
        auto *line = reinterpret_cast<QRgb *>(picture.scanLine(y));
        if (scale > 1 && within >= scale - (scale + 1) / 3)
            std::ranges::transform(beam, line,
                                   [](QRgb colour) { return mixed(colour, 0, gapDarkness); });
        else
            std::ranges::copy(beam, line);
    }
    return picture;
}

void paintScanLines(QPainter &painter, QSize screen)
{
    QPainterPath gaps;
    for (int y = 0; y < screen.height(); ++y)
        gaps.addRect(0, y + 2.0 / 3, screen.width(), 1.0 / 3);
    painter.fillPath(gaps, QColor(0, 0, 0, gapDarkness));
}

} // namespace nqueens
