#include "output/gifencoder.h"

#include "core/failure.h"

#include <gif_lib.h>

#include <array>
#include <map>

namespace nqueens {
namespace {

// Flat colours and their smoothed edges need no more, and fewer colours make a smaller file.
constexpr int paletteBits = 6;
constexpr int transparent = (1 << paletteBits) - 1;

int distance(QRgb first, QRgb second)
{
    const int red = qRed(first) - qRed(second);
    const int green = qGreen(first) - qGreen(second);
    const int blue = qBlue(first) - qBlue(second);
    return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

const QRgb *pixelsOf(const QImage &image, int y)
{
    return reinterpret_cast<const QRgb *>(image.constScanLine(y));
}

// Adds, one at a time, the colour whose pixels are worst served so far.
QList<QRgb> choosePalette(const QList<QRgb> &exact, const QList<QImage> &samples)
{
    std::map<QRgb, qint64> use;
    for (const QImage &sample : samples) {
        for (int y = 0; y < sample.height(); ++y) {
            const QRgb *line = pixelsOf(sample, y);
            for (int x = 0; x < sample.width(); ++x) {
                if (x == 0 || line[x] != line[x - 1])
                    ++use[line[x]];
            }
        }
    }
    std::vector<std::pair<qint64, QRgb>> errors;
    errors.reserve(use.size());
    for (const auto &[colour, pixels] : use)
        errors.emplace_back(std::numeric_limits<qint64>::max(), colour);

    QList<QRgb> palette;
    const auto add = [&](QRgb added) {
        if (!palette.contains(added))
            palette << added;
        for (auto &[error, colour] : errors)
            error = std::min(error, use[colour] * distance(colour, added));
    };
    std::ranges::for_each(exact, add);
    while (palette.size() < transparent && std::ranges::max(errors).first > 0)
        add(std::ranges::max(errors).second);
    return palette;
}

int writeBytes(GifFileType *gif, const GifByteType *bytes, int count)
{
    return static_cast<int>(static_cast<QIODevice *>(gif->UserData)
                                ->write(reinterpret_cast<const char *>(bytes), count));
}

void closeGif(GifFileType *gif)
{
    EGifCloseFile(gif, nullptr);
}

} // namespace

GifEncoder::GifEncoder(QIODevice &output, const QList<QRgb> &exact, const QList<QImage> &samples)
    : m_output(output), m_palette(choosePalette(exact, samples)),
      m_gif(EGifOpen(&output, writeBytes, nullptr), closeGif)
{
    if (!m_gif)
        throw std::bad_alloc();
    std::array<GifColorType, 1 << paletteBits> colours{};
    std::ranges::transform(m_palette, colours.begin(), [](QRgb colour) {
        return GifColorType{static_cast<uchar>(qRed(colour)), static_cast<uchar>(qGreen(colour)),
                            static_cast<uchar>(qBlue(colour))};
    });
    const ColorMapObject map{static_cast<int>(colours.size()), paletteBits, false, colours.data()};
    EGifSetGifVersion(m_gif.get(), true);
    check(EGifPutScreenDesc(m_gif.get(), samples.first().width(), samples.first().height(), 8, 0,
                            &map));

    constexpr std::string_view application = "NETSCAPE2.0";
    constexpr std::array<uchar, 3> loopForever{1, 0, 0};
    check(EGifPutExtensionLeader(m_gif.get(), APPLICATION_EXT_FUNC_CODE));
    check(EGifPutExtensionBlock(m_gif.get(), application.size(), application.data()));
    check(EGifPutExtensionBlock(m_gif.get(), loopForever.size(), loopForever.data()));
    check(EGifPutExtensionTrailer(m_gif.get()));
}

GifEncoder::~GifEncoder() = default;

void GifEncoder::check(int status) const
{
    if (status != GIF_OK)
        throw Failure(m_output.errorString(), Failure::Kind::CannotWrite);
}

uchar GifEncoder::nearest(QRgb colour)
{
    auto known = m_nearest.constFind(colour);
    if (known == m_nearest.cend()) {
        const auto best = std::ranges::min_element(
            m_palette, {}, [colour](QRgb other) { return distance(colour, other); });
        known = m_nearest.insert(colour, static_cast<uchar>(best - m_palette.begin()));
    }
    return *known;
}

QRect GifEncoder::changedArea(const QImage &frame) const
{
    if (m_previous.isNull())
        return frame.rect();
    QRect area;
    for (int y = 0; y < frame.height(); ++y) {
        const QRgb *now = pixelsOf(frame, y);
        const QRgb *before = pixelsOf(m_previous, y);
        if (std::equal(now, now + frame.width(), before))
            continue;
        int right = frame.width() - 1;
        while (now[right] == before[right])
            --right;
        const auto left = static_cast<int>(std::mismatch(now, now + right, before).first - now);
        area |= QRect(QPoint(left, y), QPoint(right, y));
    }
    return area.isEmpty() ? QRect(0, 0, 1, 1) : area;
}

void GifEncoder::add(const QImage &frame, int hundredths)
{
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, hundredths, transparent};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    check(
        EGifPutExtension(m_gif.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));

    const QRect area = changedArea(frame);
    check(EGifPutImageDesc(m_gif.get(), area.x(), area.y(), area.width(), area.height(), false,
                           nullptr));
    std::vector<GifPixelType> indices(area.width());
    for (int y = area.top(); y <= area.bottom(); ++y) {
        const QRgb *now = pixelsOf(frame, y) + area.left();
        const QRgb *before = m_previous.isNull() ? nullptr : pixelsOf(m_previous, y) + area.left();
        for (int x = 0; x < area.width(); ++x) {
            // A run of one colour packs better unbroken, even across pixels that kept their value.
            if (x > 0 && now[x] == now[x - 1] && indices[x - 1] != transparent)
                indices[x] = indices[x - 1];
            else
                indices[x] =
                    before != nullptr && now[x] == before[x] ? transparent : nearest(now[x]);
        }
        check(EGifPutLine(m_gif.get(), indices.data(), area.width()));
    }
    m_previous = frame;
}

} // namespace nqueens
