#include "show/boardpixels.h"

#include "show/pixelshapes.h"
#include <QPaintEngine>
#include <QPainterPath>
#include <cmath>
#include <span>

namespace nqueens {
namespace {

constexpr int characterPixels = 8;
constexpr QSize smallCharacter{4, 6};

double devicePixelsPerUnit(const QPainter &painter)
{
    // A vector drawing has no pixels, and is mostly seen enlarged.
    constexpr double ofDrawing = 3;
    return painter.paintEngine()->type() == QPaintEngine::Raster
               ? scaleOf(painter.deviceTransform())
               : ofDrawing * scaleOf(painter.transform());
}

// Fills the target with a rectangle for each run of pixels, so a drawing stays sharp at any size.
class PixelEngine final : public QPaintEngine, public QPaintDevice
{
public:
    explicit PixelEngine(QPainter &target) : QPaintEngine(AllFeatures), m_target(target) {}

    QPaintEngine *paintEngine() const override { return const_cast<PixelEngine *>(this); }
    Type type() const override { return User; }
    bool begin(QPaintDevice *) override { return true; }
    bool end() override { return true; }
    void updateState(const QPaintEngineState &) override {}

    void drawPath(const QPainterPath &path) override
    {
        const QPainterPath onGrid = painter()->transform().map(path);
        fill(onGrid, painter()->brush(), Qt::NoPen);
        outline(onGrid);
    }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF *points, int count, PolygonDrawMode mode) override
    {
        QPainterPath path;
        path.addPolygon(QList<QPointF>(points, points + count));
        if (mode == PolylineMode) {
            outline(painter()->transform().map(path));
            return;
        }
        path.closeSubpath();
        drawPath(path);
    }

    using QPaintEngine::drawRects;
    void drawRects(const QRectF *rects, int count) override
    {
        if (painter()->pen().style() != Qt::NoPen || painter()->transform().isRotating()) {
            QPaintEngine::drawRects(rects, count);
            return;
        }
        m_target.setOpacity(painter()->opacity());
        for (const QRectF &rect : std::span(rects, count)) {
            const QRectF exact = painter()->transform().mapRect(rect);
            m_target.fillRect(QRectF(exact.topLeft().toPoint(), exact.bottomRight().toPoint()),
                              painter()->brush());
        }
    }

    void drawPixmap(const QRectF &area, const QPixmap &pixmap, const QRectF &part) override
    {
        m_target.drawPixmap(painter()->transform().mapRect(area), pixmap, part);
    }

    // The machine's characters take the text's place. They keep to whole pixels of the device.
    void drawTextItem(const QPointF &start, const QTextItem &item) override
    {
        const QString text = item.text();
        const double em = item.font().pixelSize();
        const QRectF room = painter()->transform().mapRect(
            QRectF(start - QPointF(0, 0.85 * em), QSizeF(item.width(), em)));
        const double scale = devicePixelsPerUnit(m_target);
        const double cell = scale * room.height() * (text.size() > 2 ? 0.7 : 0.9);
        const bool isSmall = cell < characterPixels - 1;
        const QSize box = isSmall ? smallCharacter : QSize(characterPixels, characterPixels);
        const double pixel = std::max(1.0, std::floor(cell / characterPixels + 0.3)) / scale;
        QPointF at = room.center()
                     - QPointF(box.width() * static_cast<double>(text.size()) - 1, box.height() - 1)
                           * pixel / 2;
        QPainterPath lit;
        for (const QChar character : text) {
            const PixelShape *small = isSmall ? pixelShape(QString("small") + character) : nullptr;
            const PixelShape *shape = small != nullptr ? small : pixelShape(character.toUpper());
            for (const QPoint point : shape != nullptr ? *shape : PixelShape())
                lit.addRect(QRectF(at + QPointF(point) * pixel, QSizeF(pixel, pixel)));
            at.rx() += box.width() * pixel;
        }
        lit.setFillRule(Qt::WindingFill);
        m_target.setOpacity(painter()->opacity());
        m_target.fillPath(lit, painter()->pen().brush());
    }

protected:
    int metric(PaintDeviceMetric metric) const override
    {
        constexpr int roomy = 1 << 14;
        constexpr int dotsPerInch = 96;
        if (metric == PdmDevicePixelRatio)
            return 1;
        if (metric == PdmDevicePixelRatioScaled)
            return static_cast<int>(devicePixelRatioFScale());
        if (metric == PdmWidth || metric == PdmHeight)
            return roomy;
        // Later versions of Qt ask for more, and take 0 for no answer.
        return metric < PdmDevicePixelRatio ? dotsPerInch : 0;
    }

private:
    void outline(const QPainterPath &onGrid)
    {
        QPen pen = painter()->pen();
        if (pen.style() == Qt::NoPen)
            return;
        const QBrush ink = pen.brush();
        pen.setWidth(std::max(1, qRound(pen.widthF() * scaleOf(painter()->transform()))));
        pen.setColor(Qt::black);
        // A line of one pixel is drawn to the right of and below its place.
        fill(pen.width() == 1 ? onGrid.translated(-0.5, -0.5) : onGrid, ink, pen);
    }

    void fill(const QPainterPath &onGrid, const QBrush &ink, const QPen &pen)
    {
        if (ink.style() == Qt::NoBrush || ink.color().alpha() == 0)
            return;
        const int reach = pen.width() + 1;
        const QRect bounds =
            onGrid.boundingRect().toAlignedRect().adjusted(-reach, -reach, reach, reach);
        QImage mask(bounds.size(), QImage::Format_Alpha8);
        mask.fill(0);
        QPainter scan(&mask);
        scan.translate(-bounds.topLeft());
        scan.setPen(pen);
        scan.setBrush(pen.style() == Qt::NoPen ? QBrush(Qt::black) : QBrush());
        scan.drawPath(onGrid);
        scan.end();

        QPainterPath runs;
        for (int y = 0; y < mask.height(); ++y) {
            const uchar *line = mask.constScanLine(y);
            for (int x = 1, start = 0; x < mask.width(); ++x) {
                if (line[x] == line[x - 1])
                    continue;
                if (line[x] == 0)
                    runs.addRect(bounds.left() + start, bounds.top() + y, x - start, 1);
                start = x;
            }
        }
        m_target.setOpacity(painter()->opacity());
        m_target.fillPath(runs, ink);
    }

    QPainter &m_target;
};

} // namespace

BoardPixels::BoardPixels(QPainter &target, const QRectF &board, const Scene &scene)
    : m_target(target)
{
    if (!scene.theme->isC64() || isBehind(target))
        return;
    const double side = board.width() / scene.puzzle.size();
    const auto onDevice = static_cast<int>(side * devicePixelsPerUnit(target));
    // Each of the machine's pixels covers two of the device's or more, where there is room.
    const int pixels = queenPixelsFor(onDevice < 16 ? onDevice : onDevice / 2);
    if (onDevice < pixels)
        return;
    QTransform toGrid = QTransform::fromScale(pixels / side, pixels / side);
    toGrid.translate(-board.left(), -board.top());
    target.save();
    target.setRenderHint(QPainter::Antialiasing, false);
    target.setTransform(toGrid.inverted(), true);
    m_device = std::make_unique<PixelEngine>(target);
    m_painter.begin(m_device.get());
    m_painter.setTransform(toGrid);
    m_painter.setOpacity(target.opacity());
}

BoardPixels::~BoardPixels()
{
    if (m_device) {
        m_painter.end();
        m_target.restore();
    }
}

bool BoardPixels::isBehind(const QPainter &painter)
{
    return dynamic_cast<const PixelEngine *>(painter.device()) != nullptr;
}

double scaleOf(const QTransform &transform)
{
    return std::max(std::hypot(transform.m11(), transform.m12()),
                    std::hypot(transform.m21(), transform.m22()));
}

} // namespace nqueens
