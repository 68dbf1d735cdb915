#include "features/repair/repairchart.h"

#include "core/numbers.h"

#include "core/text.h"

namespace nqueens {
namespace {

using Stretch = local::Recording::Stretch;

constexpr int mostChartMarks = 80;

QString pairsTitle()
{
    //: Of queens that attack each other. The title of a chart's axis.
    return Text::tr("Pairs");
}

QString temperatureTitle()
{
    return Text::tr("Temperature");
}

} // namespace

PairsCurve::PairsCurve(const local::Recording &recording, Count stretches)
    : m_recording(recording), m_stretches(recording.profile(stretches)),
      m_mostPairs(
          std::max<Count>(1, std::ranges::max(m_stretches, {}, &Stretch::mostPairs).mostPairs))
{}

bool PairsCurve::hasTemperature() const
{
    return m_recording.setup().method == local::RepairMethod::Anneal
           && m_recording.lastNumber() > 0;
}

QRectF PairsCurve::plotIn(const QRectF &area, const QFont &font) const
{
    const QFontMetricsF metrics(font);
    const double left = std::max(metrics.horizontalAdvance(formatCount(m_mostPairs)),
                                 metrics.horizontalAdvance(pairsTitle()));
    const double right =
        hasTemperature() ? metrics.horizontalAdvance(temperatureTitle()) + handleRadius : 0;
    const double margin = handleRadius + 3;
    return area.adjusted(left + 2 * handleRadius + 4, margin, -margin - right, -margin);
}

Axes PairsCurve::axesOver(const QRectF &plot) const
{
    return {plot, 0, static_cast<double>(std::max<Count>(1, m_recording.lastNumber())),
            m_mostPairs};
}

double PairsCurve::xOf(Count step, const QRectF &plot) const
{
    return axesOver(plot).xOf(static_cast<double>(step));
}

QPointF PairsCurve::pointOf(Count step, Count pairs, const QRectF &plot) const
{
    return axesOver(plot).pointAt(static_cast<double>(step), pairs);
}

void PairsCurve::paintSteps(QPainter &painter, const QRectF &plot, Count last, const QColor &line,
                            const QColor &fill) const
{
    QPolygonF curve;
    for (const Stretch &stretch : m_stretches) {
        if (stretch.first < last)
            curve << pointOf(stretch.first, stretch.mostPairs, plot);
    }
    curve << pointOf(last, m_recording.steps()[last].pairs, plot);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawPolygon(QPolygonF(curve)
                        << QPointF(curve.last().x(), plot.bottom()) << plot.bottomLeft());
    // A wide pen is slow on a line that doubles back hundreds of times.
    const bool isSparse = m_stretches.size() <= mostChartMarks;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(line, isSparse ? 2 : 1));
    painter.drawPolyline(curve);
    painter.setBrush(line);
    for (qsizetype at = 0; isSparse && at < curve.size(); ++at)
        painter.drawEllipse(curve[at], 1.5, 1.5);
}

void PairsCurve::paintRestarts(QPainter &painter, const QRectF &plot, Count last) const
{
    if (std::ranges::count(m_stretches, true, &Stretch::hasRestart) > mostChartMarks)
        return;
    for (const Stretch &stretch : m_stretches) {
        const double x = xOf(stretch.first, plot);
        if (stretch.hasRestart && stretch.first <= last)
            painter.drawLine(QLineF(x, plot.top(), x, plot.bottom()));
    }
}

void PairsCurve::paintTemperature(QPainter &painter, const QRectF &plot, Count last) const
{
    QPolygonF cooling;
    for (int at = 0; at <= mostChartMarks; ++at) {
        const Count step = last * at / mostChartMarks;
        const double share = m_recording.temperatureAt(step) / m_recording.temperatureAt(0);
        cooling << QPointF(xOf(step, plot), plot.bottom() - plot.height() * share);
    }
    painter.drawPolyline(cooling);
    // The key stands beside the plot, where the cursor never comes.
    const QPointF key(plot.right() + 2 * handleRadius, plot.center().y());
    const double width = QFontMetricsF(painter.font()).horizontalAdvance(temperatureTitle());
    painter.drawText(key, temperatureTitle());
    painter.drawLine(QLineF(key, key + QPointF(width, 0)).translated(0, handleRadius + 2));
}

void PairsCurve::paint(QPainter &painter, const QRectF &area, const Theme &theme,
                       const Look &look) const
{
    const QRectF plot = plotIn(area, painter.font());
    const QRectF labels(area.topLeft(), QPointF(plot.left() - 2 * handleRadius, area.bottom()));
    painter.setPen(theme.mutedText);
    axesOver(plot).paintValues(painter, labels, pairsTitle());
    painter.setPen(theme.border);
    painter.drawLine(QLineF(plot.bottomLeft(), plot.bottomRight()));

    const Count last = look.showsFuture ? m_recording.lastNumber() : look.now;
    if (last > look.now)
        paintSteps(painter, plot, last, theme.mutedText, withOpacity(theme.border, 0.45));
    paintSteps(painter, plot, look.now, theme.accent, theme.accentSoft);
    painter.setPen(QPen(theme.mutedText, 1, Qt::DotLine));
    paintRestarts(painter, plot, last);
    painter.setPen(QPen(theme.attack, 1.5, Qt::DashLine));
    if (hasTemperature())
        paintTemperature(painter, plot, last);
    if (m_recording.steps()[last].ending == local::Ending::Solved) {
        const QPointF end = pointOf(last, 0, plot);
        const double reach = handleRadius + 2;
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.solution);
        painter.drawPolygon(QPolygonF({end - QPointF(reach, 0), end - QPointF(0, reach),
                                       end + QPointF(reach, 0), end + QPointF(0, reach)}));
    }

    const QPointF now = pointOf(look.now, m_recording.steps()[look.now].pairs, plot);
    painter.setPen(QPen(theme.accent, 2));
    painter.drawLine(QLineF(now.x(), plot.top(), now.x(), plot.bottom()));
    painter.setBrush(look.isHandleFilled ? theme.accent : theme.surface);
    painter.drawEllipse(now, handleRadius, handleRadius);
}

} // namespace nqueens
