#include "widgets/timeline.h"

#include "core/numbers.h"
#include "show/prose.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace nqueens {
namespace {

constexpr double knobRadius = 9;
constexpr double trackHeight = 6;
constexpr double fewestSteps = 20;

} // namespace

Timeline::Timeline(Transport &transport, const Appearance &appearance)
    : m_transport(transport), m_appearance(appearance)
{
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setFixedHeight(30 + fontMetrics().height() * 3 / 4);
    setAccessibleName(tr("Timeline"));
    connect(&transport, &Transport::moved, this, &Timeline::followStep);
    connect(&transport, &Transport::extentChanged, this, &Timeline::refresh);
    connect(&transport, &Transport::optionsChanged, this, &Timeline::refresh);
}

StepSpan Timeline::span() const
{
    return m_zoom.value_or(StepSpan{0, m_transport.length()});
}

QRectF Timeline::track() const
{
    return {knobRadius, markHeight + 7, width() - 2 * knobRadius, trackHeight};
}

double Timeline::xOf(Count step) const
{
    return track().left() + span().shareOf(step) * track().width();
}

Count Timeline::stepAtX(double x) const
{
    return span().stepAt((x - track().left()) / track().width());
}

QString Timeline::remark() const
{
    return m_zoom ? tr("Steps %1 to %2").arg(formatCount(m_zoom->first), formatCount(m_zoom->last))
                  : QString();
}

void Timeline::seekTo(Count step)
{
    m_transport.goTo(std::min(step, m_transport.reached()));
}

void Timeline::zoom(double factor)
{
    const double length = std::max(fewestSteps, span().length() / factor);
    setZoom(static_cast<double>(m_transport.place()) - length / 2, length);
}

void Timeline::zoomAround(Count step, double factor)
{
    const double length = std::max(fewestSteps, span().length() / factor);
    setZoom(static_cast<double>(step) - span().shareOf(step) * length, length);
}

void Timeline::showWhole()
{
    m_zoom.reset();
    refresh();
}

void Timeline::setZoom(double first, double length)
{
    m_zoom = StepSpan{0, m_transport.length()}.part(first, length);
    refresh();
}

void Timeline::followStep()
{
    const Count step = m_transport.place();
    if (m_zoom && (step < m_zoom->first || step > m_zoom->last))
        zoom(1);
    refresh();
}

void Timeline::refresh()
{
    if (!isVisible())
        return;
    setAccessibleDescription(description());
    update();
}

QString Timeline::description() const
{
    return tr("At step %1. %2").arg(formatCount(m_transport.place()), remark());
}

void Timeline::paintStops(QPainter &painter) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    // One mark a pixel, and all outlines first, so that a crowd of marks hides none.
    const Count end = m_transport.length();
    const StepSpan visible = span();
    std::set<int> places;
    for (const Count step : m_transport.stops()) {
        // A note past the end of the search is shown at its end.
        if (const Count shown = std::min(step, end);
            shown >= visible.first && shown <= visible.last)
            places.insert(qRound(track().left() + visible.shareOf(shown) * track().width()));
    }
    painter.setBrush(theme().attack);
    for (const QPen &pen : {QPen(theme().surface, 2), QPen(Qt::NoPen)}) {
        painter.setPen(pen);
        for (const int x : places)
            painter.drawPolygon(
                QPolygonF({{0, 0}, {-6, -11}, {6, -11}}).translated(x, track().top()));
    }
}

void Timeline::paintEvent(QPaintEvent *)
{
    const QRectF bar = track();
    const auto upTo = [&](Count step) {
        return QRectF(bar.topLeft(),
                      QPointF(std::clamp(xOf(step), bar.left(), bar.right()), bar.bottom()));
    };
    const Count step = m_transport.place();

    QPainter painter(this);
    paintMarks(painter);
    paintStops(painter);
    drawRoundedBox(painter, bar, theme().surface, theme().border, 1, 3);
    drawRoundedBox(painter, upTo(m_transport.reached()), theme().border, theme().border, 1, 3);
    drawRoundedBox(painter, upTo(step), theme().accent, theme().accent, 1, 3);
    if (bar.width() / span().length() >= 8) {
        for (Count tick = span().first; tick <= span().last; ++tick)
            painter.fillRect(QRectF(std::round(xOf(tick)), bar.top(), 1, trackHeight),
                             theme().surface);
    }
    if (step >= span().first && step <= span().last) {
        const QPointF corner(xOf(step) - knobRadius, bar.center().y() - knobRadius);
        drawRoundedBox(painter, {corner, QSizeF(2 * knobRadius, 2 * knobRadius)},
                       hasFocus() ? theme().accent : theme().surface, theme().accent, 2.5,
                       knobRadius - 1.25);
    }
    painter.setPen(theme().mutedText);
    drawFittedText(painter, rect(), remark(), sizedFont(fontMetrics().height() * 0.72),
                   Qt::AlignHCenter | Qt::AlignBottom);
}

bool Timeline::event(QEvent *event)
{
    if (event->type() == QEvent::ToolTip && toolTip().isEmpty()) {
        const auto *help = static_cast<QHelpEvent *>(event);
        QToolTip::showText(help->globalPos(),
                           tr("Step %1. Drag to move, turn the wheel to zoom.")
                               .arg(formatCount(stepAtX(help->x()))),
                           this);
        return true;
    }
    if (event->type() == QEvent::ShortcutOverride) {
        const int key = static_cast<QKeyEvent *>(event)->key();
        event->setAccepted(key >= Qt::Key_Left && key <= Qt::Key_Down);
        return true;
    }
    return QWidget::event(event);
}

void Timeline::resizeEvent(QResizeEvent *)
{
    refresh();
}

void Timeline::showEvent(QShowEvent *)
{
    refresh();
}

void Timeline::mousePressEvent(QMouseEvent *event)
{
    mouseMoveEvent(event);
}

void Timeline::mouseMoveEvent(QMouseEvent *event)
{
    if (event->buttons().testFlag(Qt::LeftButton))
        seekTo(stepAtX(event->position().x()));
}

void Timeline::wheelEvent(QWheelEvent *event)
{
    const QPointF notches = QPointF(event->angleDelta()) / QWheelEvent::DefaultDeltasPerStep;
    if (std::abs(notches.x()) > std::abs(notches.y()))
        setZoom(static_cast<double>(span().first) - notches.x() * span().length() / 10,
                span().length());
    else
        zoomAround(stepAtX(event->position().x()), std::pow(2, notches.y()));
}

void Timeline::keyPressEvent(QKeyEvent *event)
{
    const Count stride = std::max<Count>(1, (span().last - span().first) / 100);
    const Count step = m_transport.place();
    switch (event->key()) {
    case Qt::Key_Left:
        seekTo(step - std::min(step, stride));
        break;
    case Qt::Key_Right:
        seekTo(step + stride);
        break;
    case Qt::Key_Up:
        zoom(2);
        break;
    case Qt::Key_Down:
        zoom(0.5);
        break;
    default:
        event->ignore();
    }
}

} // namespace nqueens
