#include "output/svgcanvas.h"

#include <QBuffer>
#include <QPaintEngine>
#include <QPainterPath>

#include <cmath>

namespace nqueens {
namespace {

constexpr int dotsPerInch = 96;

QByteArray numbers(std::initializer_list<double> values, int digits = 6)
{
    QByteArrayList texts;
    for (const double value : values)
        texts << QByteArray::number(std::abs(value) < 1e-7 ? 0 : value, 'g', digits);
    return texts.join(' ');
}

QByteArray attribute(const QByteArray &name, const QByteArray &value)
{
    return ' ' + name + "=\"" + value + '"';
}

QByteArray pathData(const QPainterPath &path)
{
    QByteArray data;
    QPointF start;
    for (int at = 0; at < path.elementCount(); ++at) {
        const QPainterPath::Element element = path.elementAt(at);
        data += element.isMoveTo()    ? 'M'
                : element.isLineTo()  ? 'L'
                : element.isCurveTo() ? 'C'
                                      : ' ';
        data += numbers({element.x, element.y}, 5);
        const bool endsFigure = at + 1 == path.elementCount() || path.elementAt(at + 1).isMoveTo();
        if (element.isMoveTo())
            start = element;
        else if (endsFigure && start == element)
            data += 'Z';
    }
    return data;
}

QByteArray placement(const QTransform &to)
{
    return attribute("transform",
                     to.type() <= QTransform::TxTranslate
                         ? "translate(" + numbers({to.dx(), to.dy()}) + ')'
                         : "matrix("
                               + numbers({to.m11(), to.m12(), to.m21(), to.m22(), to.dx(), to.dy()})
                               + ')');
}

// Qt hands text to an engine without drawTextItem() as outlines, and whatever else the engine does
// not claim, such as a gradient, as a picture.
class Engine final : public QPaintEngine
{
public:
    Engine(Catalogue &shapes, Catalogue &clips)
        : QPaintEngine(PainterPaths | PrimitiveTransform | PixmapTransform | AlphaBlend
                       | Antialiasing | ConstantOpacity),
          m_shapes(shapes), m_clips(clips)
    {}

    const QByteArrayList &elements() const { return m_elements; }

    bool begin(QPaintDevice *) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState &) override {}

    void drawPath(const QPainterPath &path) override { addShape(path, painter()->brush()); }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF *points, int count, PolygonDrawMode mode) override
    {
        QPainterPath path;
        path.setFillRule(mode == OddEvenMode ? Qt::OddEvenFill : Qt::WindingFill);
        path.addPolygon(QList<QPointF>(points, points + count));
        if (mode != PolylineMode)
            path.closeSubpath();
        addShape(path, mode == PolylineMode ? QBrush() : painter()->brush());
    }

    void drawPixmap(const QRectF &target, const QPixmap &pixmap, const QRectF &source) override
    {
        drawImage(target, pixmap.toImage(), source, {});
    }

    void drawImage(const QRectF &target, const QImage &image, const QRectF &source,
                   Qt::ImageConversionFlags) override
    {
        QBuffer png;
        image.copy(source.toRect()).save(&png, "png");
        add("<image" + attribute("width", numbers({target.width()}))
            + attribute("height", numbers({target.height()}))
            + placement(painter()->combinedTransform().translate(target.x(), target.y()))
            + attribute("xlink:href", "data:image/png;base64," + png.data().toBase64()) + "/>");
    }

private:
    QByteArray ink(const QByteArray &name, const QColor &colour) const
    {
        const double opacity = colour.alphaF() * painter()->opacity();
        return attribute(name, colour.name().toLatin1())
               + (opacity < 1 ? attribute(name + "-opacity", numbers({opacity}, 3)) : "");
    }

    QByteArray stroke(const QPen &pen, const QTransform &to) const
    {
        const double width = pen.isCosmetic()
                                 ? std::max(1.0, pen.widthF()) / std::hypot(to.m11(), to.m12())
                                 : pen.widthF();
        QByteArray style =
            ink("stroke", pen.color()) + attribute("stroke-width", numbers({width}, 3));
        if (pen.capStyle() != Qt::FlatCap)
            style +=
                attribute("stroke-linecap", pen.capStyle() == Qt::RoundCap ? "round" : "square");
        if (pen.joinStyle() == Qt::RoundJoin || pen.joinStyle() == Qt::BevelJoin)
            style +=
                attribute("stroke-linejoin", pen.joinStyle() == Qt::RoundJoin ? "round" : "bevel");
        QByteArrayList dashes;
        for (const double length : pen.dashPattern())
            dashes << numbers({length * width}, 3);
        return dashes.isEmpty() ? style : style + attribute("stroke-dasharray", dashes.join(' '));
    }

    void addShape(const QPainterPath &path, const QBrush &brush)
    {
        if (path.isEmpty())
            return;
        // Drawn from its own first point, a shape is the same wherever it stands.
        const QPointF origin = path.elementAt(0);
        const QTransform to = painter()->combinedTransform().translate(origin.x(), origin.y());
        const int shape = m_shapes.numberOf(
            attribute("d", pathData(path.translated(-origin)))
            + (path.fillRule() == Qt::OddEvenFill ? attribute("fill-rule", "evenodd") : ""));
        QByteArray element =
            "<use" + attribute("xlink:href", "#s" + QByteArray::number(shape)) + placement(to);
        element +=
            brush.style() == Qt::NoBrush ? attribute("fill", "none") : ink("fill", brush.color());
        if (painter()->pen().style() != Qt::NoPen)
            element += stroke(painter()->pen(), to);
        if (!painter()->renderHints().testAnyFlags(QPainter::Antialiasing))
            element += attribute("shape-rendering", "crispEdges");
        add(element + "/>");
    }

    void add(const QByteArray &element)
    {
        if (!painter()->hasClipping()) {
            m_elements << element;
            return;
        }
        const int clip =
            m_clips.numberOf(pathData(painter()->combinedTransform().map(painter()->clipPath())));
        m_elements << "<g clip-path=\"url(#c" + QByteArray::number(clip) + ")\">" + element
                          + "</g>";
    }

    Catalogue &m_shapes;
    Catalogue &m_clips;
    QByteArrayList m_elements;
};

class Device final : public QPaintDevice
{
public:
    Device(Engine &engine, const QSize &size) : m_engine(engine), m_size(size) {}

    QPaintEngine *paintEngine() const override { return &m_engine; }

protected:
    int metric(PaintDeviceMetric wanted) const override
    {
        switch (wanted) {
        case PdmWidth:
            return m_size.width();
        case PdmHeight:
            return m_size.height();
        case PdmDpiX:
        case PdmDpiY:
        case PdmPhysicalDpiX:
        case PdmPhysicalDpiY:
            return dotsPerInch;
        case PdmDepth:
            return 32;
        case PdmDevicePixelRatio:
            return 1;
        case PdmDevicePixelRatioScaled:
            return qRound(devicePixelRatioFScale());
        default:
            return 0;
        }
    }

private:
    Engine &m_engine;
    QSize m_size;
};

} // namespace

int Catalogue::numberOf(const QByteArray &entry)
{
    if (const auto known = m_numbers.constFind(entry); known != m_numbers.cend())
        return *known;
    m_entries << entry;
    return m_numbers[entry] = static_cast<int>(m_entries.size()) - 1;
}

QByteArrayList SvgCanvas::draw(const QSizeF &size, const std::function<void(QPainter &)> &paint)
{
    Engine engine(m_shapes, m_clips);
    Device device(engine, size.toSize());
    QPainter painter(&device);
    painter.setRenderHint(QPainter::Antialiasing);
    paint(painter);
    return engine.elements();
}

QByteArray SvgCanvas::definitions() const
{
    QByteArray text = "<defs>\n";
    for (qsizetype at = 0; at < m_shapes.entries().size(); ++at)
        text += "<path id=\"s" + QByteArray::number(at) + '"' + m_shapes.entries()[at] + "/>\n";
    for (qsizetype at = 0; at < m_clips.entries().size(); ++at)
        text += "<clipPath id=\"c" + QByteArray::number(at) + "\"><path"
                + attribute("d", m_clips.entries()[at]) + "/></clipPath>\n";
    return text + "</defs>\n";
}

} // namespace nqueens
