#pragma once

#include "features/follow/followplayer.h"
#include "widgets/timeline.h"

namespace nqueens {

// Solutions are ticks, as on the search's timeline, and findings are crosses.
class FollowTimeline final : public Timeline
{
    Q_OBJECT

public:
    FollowTimeline(FollowPlayer &player, const Appearance &appearance);

protected:
    void paintMarks(QPainter &painter) const override;

private:
    const FollowPlayer &m_player;
};

} // namespace nqueens
