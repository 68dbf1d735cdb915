#pragma once

#include "base/task.h"
#include "board/square.h"
#include "local/moment.h"
#include "local/recording.h"
#include "local/trials.h"
#include "output/reel.h"
#include "show/slide.h"

namespace nqueens {

// The steps of a run as slides. It looks at the run through a viewer of its own, so the window
// never waits for an export.
class RunReel final : public Reel
{
public:
    // The page makes the many runs of a histogram for itself.
    explicit RunReel(std::shared_ptr<const local::Recording> run, bool makesRuns = true);

    Count reach(Count place, const Task &task) override;
    std::vector<Slide> slides(Count first, Count count, const SlideLook &look,
                              const Task &task) override;

private:
    std::shared_ptr<local::Viewer> m_viewer;
    bool m_makesRuns;
    std::optional<local::Trials> m_trials;
};

} // namespace nqueens
