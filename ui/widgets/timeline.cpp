#include "widgets/timeline.h"

#include "core/numbers.h"
#include "show/boardlayout.h"
#include "widgets/flatstyle.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace nqueens {
namespace {

constexpr double knobRadius = 9;
constexpr double trackHeight = 6;
constexpr double markHeight = 12;
constexpr double binWidth = 2;
constexpr double fewestSteps = 20;

} // namespace

Timeline::Timeline(Playback &playback, const Appearance &appearance)
    : m_playback(playback), m_appearance(appearance), m_marks(playback)
{
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setFixedHeight(30 + fontMetrics().height() * 3 / 4);
    setAccessibleName(tr("Timeline"));
    connect(&playback, &Playback::searchChanged, this, &Timeline::showWhole);
    connect(&playback, &Playback::stepped, this, &Timeline::followStep);
    connect(&playback, &Playback::extentChanged, this, &Timeline::refresh);
    connect(&playback, &Playback::seekProgressed, this, &Timeline::refresh);
    connect(&playback, &Playback::optionsChanged, this, &Timeline::refresh);
    connect(&m_marks, &SolutionMarks::changed, this, qOverload<>(&QWidget::update));
}

Count Timeline::wholeLength() const
{
    const Extent extent = m_playback.extent();
    // While the search is built, the estimate keeps the marks from sliding about.
    const bool isEstimated = extent.isWithinReach && !extent.isComplete();
    const std::set<Count> &notes = m_playback.options().pauseSteps;
    const Count lastNote = notes.empty() || extent.isWithinReach ? 0 : *notes.rbegin();
    return std::max({lastNote, extent.furthest.number(),
                     isEstimated ? static_cast<Count>(extent.steps) : 0, Count{1}});
}

StepSpan Timeline::span() const
{
    return m_zoom.value_or(StepSpan{0, wholeLength()});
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
    if (m_zoom)
        return tr("Steps %1 to %2").arg(formatCount(m_zoom->first), formatCount(m_zoom->last));
    if (m_playback.totals())
        return {};
    if (m_playback.extent().isWithinReach)
        return tr("Indexing the search: %1%")
            .arg(static_cast<int>(m_playback.building().progress() * 100));
    return plural(tr, QT_TR_N_NOOP("Too long to index: %# {step|steps} reached so far"),
                  m_playback.extent().furthest.number());
}

void Timeline::seekTo(Count step)
{
    m_playback.seek({.step = std::min(step, m_playback.extent().furthest.number())});
}

void Timeline::zoom(double factor)
{
    const double length = std::max(fewestSteps, span().length() / factor);
    setZoom(static_cast<double>(m_playback.step().number()) - length / 2, length);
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
    m_zoom = StepSpan{0, wholeLength()}.part(first, length);
    refresh();
}

void Timeline::followStep()
{
    const Count step = m_playback.step().number();
    if (m_zoom && (step < m_zoom->first || step > m_zoom->last))
        zoom(1);
    refresh();
}

void Timeline::refresh()
{
    if (!isVisible())
        return;
    m_marks.request(span(), std::max(1, static_cast<int>(track().width() / binWidth)));
    setAccessibleDescription(
        tr("At step %1. %2").arg(formatCount(m_playback.step().number()), remark()));
    update();
}

void Timeline::paintMarks(QPainter &painter) const
{
    const Theme &theme = m_appearance.theme();
    const std::vector<SolutionMarks::Mark> &marks = m_marks.marks();
    const Count most =
        marks.empty() ? 1 : std::ranges::max(marks, {}, &SolutionMarks::Mark::solutions).solutions;
    // Single solutions are ticks. Many make a chart of their density.
    const double least = most > 4 ? 0.1 : 0.7;
    for (const SolutionMarks::Mark &mark : marks) {
        const double x = xOf(mark.step);
        const double height =
            markHeight
            * std::lerp(least, 1, static_cast<double>(mark.solutions) / static_cast<double>(most));
        if (x >= track().left() - 1 && x <= track().right() + 1)
            painter.fillRect(
                QRectF(std::floor(x - 0.5), markHeight + 2 - height, most > 4 ? 3 : 2, height),
                theme.solution);
    }

    painter.setRenderHint(QPainter::Antialiasing);
    // One mark a pixel, and all outlines first, so that a crowd of marks hides none.
    const Count end = wholeLength();
    const StepSpan visible = span();
    std::set<int> places;
    for (const Count step : m_playback.options().pauseSteps) {
        // A note past the end of the search is shown at its end.
        if (const Count shown = std::min(step, end);
            shown >= visible.first && shown <= visible.last)
            places.insert(qRound(track().left() + visible.shareOf(shown) * track().width()));
    }
    painter.setBrush(theme.attack);
    for (const QPen &pen : {QPen(theme.surface, 2), QPen(Qt::NoPen)}) {
        painter.setPen(pen);
        for (const int x : places)
            painter.drawPolygon(
                QPolygonF({{0, 0}, {-6, -11}, {6, -11}}).translated(x, track().top()));
    }
}

void Timeline::paintEvent(QPaintEvent *)
{
    const Theme &theme = m_appearance.theme();
    const QRectF bar = track();
    const auto upTo = [&](Count step) {
        return QRectF(bar.topLeft(),
                      QPointF(std::clamp(xOf(step), bar.left(), bar.right()), bar.bottom()));
    };
    const Count step = m_playback.step().number();

    QPainter painter(this);
    paintMarks(painter);
    drawRoundedBox(painter, bar, theme.surface, theme.border, 1, 3);
    drawRoundedBox(painter, upTo(m_playback.extent().furthest.number()), theme.border, theme.border,
                   1, 3);
    drawRoundedBox(painter, upTo(step), theme.accent, theme.accent, 1, 3);
    if (bar.width() / span().length() >= 8) {
        for (Count tick = span().first; tick <= span().last; ++tick)
            painter.fillRect(QRectF(std::round(xOf(tick)), bar.top(), 1, trackHeight),
                             theme.surface);
    }
    if (step >= span().first && step <= span().last) {
        const QPointF corner(xOf(step) - knobRadius, bar.center().y() - knobRadius);
        drawRoundedBox(painter, {corner, QSizeF(2 * knobRadius, 2 * knobRadius)},
                       hasFocus() ? theme.accent : theme.surface, theme.accent, 2.5,
                       knobRadius - 1.25);
    }
    painter.setPen(theme.mutedText);
    drawFittedText(painter, rect(), remark(), sizedFont(fontMetrics().height() * 0.72),
                   Qt::AlignHCenter | Qt::AlignBottom);
}

bool Timeline::event(QEvent *event)
{
    if (event->type() == QEvent::ToolTip) {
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
    const Count step = m_playback.step().number();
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
