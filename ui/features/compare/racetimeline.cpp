#include "features/compare/racetimeline.h"

#include "core/numbers.h"
#include "features/compare/racepainter.h"
#include "widgets/controls.h"
#include "widgets/flatstyle.h"

#include <QMouseEvent>

#include <cmath>

namespace nqueens {
namespace {

constexpr double knobRadius = 9;
constexpr double markRadius = 3.5;

} // namespace

RaceTimeline::RaceTimeline(Race &race, const Appearance &appearance)
    : m_race(race), m_appearance(appearance)
{
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setFixedHeight(36 + fontMetrics().height());
    describe(*this, tr("Timeline of both searches"), tr("Drag to move both searches"));
    connect(&race, &Race::moved, this, &RaceTimeline::refresh);
    connect(&race, &Race::extentChanged, this, &RaceTimeline::refresh);
}

QRectF RaceTimeline::track() const
{
    return {knobRadius, 23, width() - 2 * knobRadius, 6};
}

double RaceTimeline::xOf(Count place) const
{
    return track().left()
           + track().width() * static_cast<double>(place) / static_cast<double>(m_race.length());
}

QString RaceTimeline::caption() const
{
    const QString placed = formatCount(m_race.standing().placed());
    if (m_race.resultsOf(0).end && m_race.resultsOf(1).end)
        return tr("Queens placed: %1 of %2").arg(placed, formatCount(m_race.length() - 1));
    return tr("Queens placed: %1. The bar covers the %2 reached so far.")
        .arg(placed, formatCount(m_race.length()));
}

void RaceTimeline::refresh()
{
    setAccessibleDescription(caption());
    update();
}

void RaceTimeline::paintEvent(QPaintEvent *)
{
    const Theme &theme = m_appearance.theme();
    const QRectF bar = track();
    const double x = xOf(m_race.place());
    QPainter painter(this);
    drawRoundedBox(painter, bar, theme.border, theme.border, 1, 3);
    drawRoundedBox(painter, {bar.topLeft(), QPointF(x, bar.bottom())}, theme.accent, theme.accent,
                   1, 3);
    drawRoundedBox(painter,
                   {x - knobRadius, bar.center().y() - knobRadius, 2 * knobRadius, 2 * knobRadius},
                   hasFocus() ? theme.accent : theme.surface, theme.accent, 2.5, knobRadius - 1.25);
    for (int side = 0; side < 2; ++side) {
        const auto [first, end] = m_race.resultsOf(side);
        const double y = markRadius + 1 + side * 2.4 * markRadius;
        if (first)
            paintSideMark(painter, theme, side, {xOf(*first), y}, markRadius, false);
        if (end)
            paintSideMark(painter, theme, side, {xOf(*end), y}, markRadius);
    }
    const QFont small = sizedFont(fontMetrics().height() * 0.72);
    const QRectF line(bar.left(), 0, bar.width() / 2, height());
    painter.setPen(theme.text);
    drawFittedText(painter, line, caption(), small, Qt::AlignLeft | Qt::AlignBottom);
    painter.setPen(theme.mutedText);
    drawFittedText(painter, line.translated(line.width(), 0),
                   tr("Hollow marks: first solutions. Filled marks: ends."), small,
                   Qt::AlignRight | Qt::AlignBottom);
}

bool RaceTimeline::event(QEvent *event)
{
    if (event->type() != QEvent::ShortcutOverride)
        return QWidget::event(event);
    const int key = static_cast<QKeyEvent *>(event)->key();
    event->setAccepted(key == Qt::Key_Left || key == Qt::Key_Right);
    return true;
}

void RaceTimeline::mousePressEvent(QMouseEvent *event)
{
    mouseMoveEvent(event);
}

void RaceTimeline::mouseMoveEvent(QMouseEvent *event)
{
    const double share =
        std::clamp((event->position().x() - track().left()) / track().width(), 0.0, 1.0);
    if (event->buttons().testFlag(Qt::LeftButton))
        m_race.goTo(static_cast<Count>(std::llround(share * static_cast<double>(m_race.length()))));
}

void RaceTimeline::keyPressEvent(QKeyEvent *event)
{
    const Count stride = std::max<Count>(1, m_race.length() / 100);
    if (event->key() == Qt::Key_Left)
        m_race.goTo(m_race.place() - std::min(m_race.place(), stride));
    else if (event->key() == Qt::Key_Right)
        m_race.goTo(m_race.place() + stride);
    else
        event->ignore();
}

} // namespace nqueens
