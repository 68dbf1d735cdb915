#include "features/follow/outputview.h"

#include "widgets/controls.h"
#include <QMouseEvent>
#include <QScrollBar>

namespace nqueens {

OutputView::OutputView(FollowPlayer &player, const Appearance &appearance)
    : m_player(player), m_appearance(appearance)
{
    setObjectName("programOutput");
    describe(*this, outputTitle({}), tr("Click a line to go to its step"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAutoFillBackground(false);
    // More output of a running program must not undo the user's scrolling.
    connect(&player, &FollowPlayer::changed, this,
            [this] { marked().first == m_followedLine ? fitRange() : followStep(); });
    connect(&player, &Transport::moved, this, &OutputView::followStep);
}

MarkedLines OutputView::marked() const
{
    return m_player.hasSearch() ? MarkedLines::at(*m_player.followed(), m_player.place())
                                : MarkedLines();
}

int OutputView::linesInView() const
{
    return static_cast<int>(viewport()->height() / outputLineHeight(codeFont()));
}

QPoint OutputView::centreOf(int line) const
{
    return {viewport()->width() / 2,
            qRound((line - verticalScrollBar()->value() + 0.5) * outputLineHeight(codeFont()))};
}

void OutputView::fitRange()
{
    const int count = m_player.followed() ? m_player.followed()->transcript.lineCount() : 0;
    verticalScrollBar()->setRange(1, std::max(1, count + 1 - linesInView()));
    verticalScrollBar()->setPageStep(linesInView());
    viewport()->update();
}

void OutputView::followStep()
{
    fitRange();
    m_followedLine = marked().first;
    verticalScrollBar()->setValue(
        marked().topFor(linesInView(), verticalScrollBar()->maximum() + linesInView() - 1));
}

void OutputView::resizeEvent(QResizeEvent *)
{
    followStep();
}

void OutputView::paintEvent(QPaintEvent *)
{
    if (!m_player.followed())
        return;
    QPainter painter(viewport());
    paintOutputLines(painter, viewport()->rect().adjusted(0, 0, -3, 0), m_appearance.theme(),
                     codeFont(), m_player.followed()->transcript, verticalScrollBar()->value(),
                     marked());
}

void OutputView::mouseReleaseEvent(QMouseEvent *event)
{
    if (!m_player.isReady() || event->button() != Qt::LeftButton)
        return;
    const follow::Followed &followed = *m_player.followed();
    const int line = verticalScrollBar()->value()
                     + static_cast<int>(event->position().y() / outputLineHeight(codeFont()));
    // The last step of a board is the one that shows it whole.
    const auto steps = std::span(followed.trail.steps).subspan(1);
    const auto after =
        std::ranges::upper_bound(steps, line, {}, [&](const follow::Trail::Step &step) {
            return followed.transcript.lineAt(step.passage.offset);
        });
    m_player.goTo(after - steps.begin());
}

} // namespace nqueens
