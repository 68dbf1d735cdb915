#include "features/repair/pairschart.h"

#include <QMouseEvent>

namespace nqueens {

PairsChart::PairsChart(RepairPlayer &player, const Appearance &appearance)
    : QSlider(Qt::Horizontal), m_player(player), m_appearance(appearance)
{
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setAccessibleName(tr("Pairs against steps"));
    setToolTip(tr("The attacking pairs at each step. Click or drag to go to a step"));
    connect(this, &QSlider::valueChanged, this, [&player](int step) { player.goTo(step); });
    connect(&player, &RepairPlayer::runChanged, this, &PairsChart::traceRun);
    connect(&player, &RepairPlayer::moved, this, &PairsChart::followStep);
    connect(&player, &RepairPlayer::optionsChanged, this, &PairsChart::followStep);
    traceRun();
    followStep();
}

void PairsChart::followStep()
{
    const QSignalBlocker quiet(this);
    const local::Moment &moment = m_player.moment();
    setRange(0, static_cast<int>(moment.recording().lastNumber()));
    setPageStep(std::max(1, maximum() / 10));
    setValue(static_cast<int>(moment.number));
    update();
}

void PairsChart::setHidesFuture(bool hides)
{
    m_hidesFuture = hides;
    update();
}

QRectF PairsChart::plot() const
{
    return m_curve->plotIn(rect(), font());
}

double PairsChart::xOf(Count step) const
{
    return m_curve->xOf(step, plot());
}

void PairsChart::traceRun()
{
    m_run = m_player.run();
    m_curve = std::make_unique<PairsCurve>(*m_run, std::max(1, width() / 2));
}

void PairsChart::resizeEvent(QResizeEvent *)
{
    traceRun();
}

void PairsChart::paintEvent(QPaintEvent *)
{
    if (!m_player.problem().isEmpty())
        return;
    const Theme &theme = m_appearance.theme();
    QPainter painter(this);
    m_curve->paint(painter, rect(), theme,
                   {.now = m_player.moment().number,
                    .showsFuture = !m_hidesFuture,
                    .isHandleFilled = hasFocus()});
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.accent);
    for (const Count note : m_player.stops()) {
        const double x = xOf(note);
        painter.drawPolygon(QPolygonF({{x - 5, 0}, {x + 5, 0}, {x, 8}}));
    }
}

void PairsChart::mousePressEvent(QMouseEvent *event)
{
    mouseMoveEvent(event);
}

void PairsChart::mouseMoveEvent(QMouseEvent *event)
{
    const double share = (event->position().x() - plot().left()) / plot().width();
    if (event->buttons().testFlag(Qt::LeftButton))
        m_player.goTo(qRound(std::clamp(share, 0.0, 1.0) * maximum()));
}

} // namespace nqueens
