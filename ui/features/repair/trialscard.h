#pragma once

#include "core/job.h"
#include "features/repair/repairplayer.h"
#include "features/repair/runsdocument.h"
#include "local/trials.h"
#include "widgets/appearance.h"
#include "widgets/controls.h"

namespace nqueens {

class ProgressStrip;

// While the view asks for it, runs the method from many starts, and shows how many it solved and in
// how many steps.
class TrialsCard final : public Card
{
    Q_OBJECT

public:
    TrialsCard(RepairPlayer &player, const Appearance &appearance);

    bool isOpen() const { return m_setup.has_value(); }
    const std::optional<local::Trials> &trials() const { return m_trials; }

signals:
    void changed();

private:
    void dismiss();
    void follow();
    void showTrials(const local::Trials &trials);

    RepairPlayer &m_player;
    const Appearance &m_appearance;
    QLabel *m_heading;
    ProgressStrip *m_progress;
    QWidget *m_histograms;
    std::optional<local::Setup> m_setup;
    std::optional<local::Trials> m_trials;
    Job m_running;
};

} // namespace nqueens
