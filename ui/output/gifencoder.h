#pragma once

#include <QHash>
#include <QIODevice>
#include <QImage>

#include <memory>

struct GifFileType;

namespace nqueens {

// Writes a looping GIF frame by frame. Each frame holds only the pixels that changed.
class GifEncoder
{
public:
    // The palette has the `exact` colours, and then those that best cover the samples.
    GifEncoder(QIODevice &output, const QList<QRgb> &exact, const QList<QImage> &samples);
    ~GifEncoder();
    GifEncoder(const GifEncoder &) = delete;
    GifEncoder &operator=(const GifEncoder &) = delete;

    void add(const QImage &frame, int hundredths);

private:
    uchar nearest(QRgb colour);
    QRect changedArea(const QImage &frame) const;
    void check(int status) const;

    QIODevice &m_output;
    QList<QRgb> m_palette;
    QHash<QRgb, uchar> m_nearest;
    QImage m_previous;
    std::unique_ptr<GifFileType, void (*)(GifFileType *)> m_gif;
};

} // namespace nqueens
