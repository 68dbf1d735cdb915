#pragma once

#include "features/follow/followpainter.h"
#include "features/follow/followsetting.h"
#include "output/reel.h"

namespace nqueens {

// The steps of a followed program as slides.
class FollowReel final : public Reel
{
public:
    // An export of the page has the numbering that was chosen for it.
    FollowReel(SharedOutput followed, KeptOutput kept, bool takesNumbering = true);

    Count reach(Count place, const Task &task) override;
    std::vector<Slide> slides(Count first, Count count, const SlideLook &look,
                              const Task &task) override;

private:
    std::vector<Figure> panesAt(Count step, const Scene &scene, const SlideLook &look) const;

    SharedOutput m_followed;
    KeptOutput m_kept;
    bool m_takesNumbering;
};

} // namespace nqueens
