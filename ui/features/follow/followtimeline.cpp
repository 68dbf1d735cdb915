#include "features/follow/followtimeline.h"

#include <QPainter>
#include <cmath>

namespace nqueens {

FollowTimeline::FollowTimeline(FollowPlayer &player, const Appearance &appearance)
    : Timeline(player, appearance), m_player(player)
{
    setObjectName("followTimeline");
    connect(&player, &FollowPlayer::changed, this, [this] {
        if (m_player.isBusy() || span().last > m_player.length())
            showWhole();
    });
}

void FollowTimeline::paintMarks(QPainter &painter) const
{
    if (!m_player.hasSearch())
        return;
    // Only the first of those that would cover each other is drawn.
    const auto forEachMark = [&](const auto &all, auto stepOf, double gap, auto draw) {
        const StepSpan shown = span();
        const auto stride = static_cast<Count>(shown.length() * gap / track().width());
        for (auto at = std::ranges::lower_bound(all, shown.first, {}, stepOf); at != all.end();) {
            const Count step = std::invoke(stepOf, *at);
            if (step > shown.last)
                break;
            draw(xOf(step));
            at = std::ranges::upper_bound(all, step + stride, {}, stepOf);
        }
    };
    const follow::Followed &followed = *m_player.followed();
    forEachMark(followed.trail.solutionSteps, std::identity(), 3, [&](double x) {
        painter.fillRect(QRectF(std::floor(x - 0.5), 4, 2, markHeight - 2), theme().solution);
    });
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme().attack, 2, Qt::SolidLine, Qt::RoundCap));
    forEachMark(followed.findings(), &follow::Finding::step, 9, [&](double x) {
        constexpr double arm = 3;
        painter.drawLine(QLineF(-arm, -arm, arm, arm).translated(x, markHeight / 2));
        painter.drawLine(QLineF(-arm, arm, arm, -arm).translated(x, markHeight / 2));
    });
}

} // namespace nqueens
