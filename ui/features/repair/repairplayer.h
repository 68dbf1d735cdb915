#pragma once

#include "backtracking/playback.h"
#include "core/job.h"
#include "features/repair/repairlisting.h"
#include "features/repair/repairpainter.h"
#include "features/repair/repairsetting.h"
#include "local/moment.h"
#include "search/step.h"
#include "show/currentview.h"
#include "show/recordedtransport.h"
#include "show/transport.h"

namespace nqueens {

// The run that the view's repair setting asks for. It records the run only while the Repair page is
// in view.
class RepairPlayer final : public RecordedTransport
{
    Q_OBJECT

public:
    // A random start takes about 0.6 steps for each queen, and all of them must be recorded.
    static constexpr int largestRandomStart = 1'000'000;

    // It follows that playback's puzzle.
    RepairPlayer(const Playback &search, CurrentView &view);

    const std::shared_ptr<const local::Recording> &run() const { return m_viewer->recording(); }
    const local::Moment &moment() const { return *m_frame.after; }
    RepairFrame frame() const { return {m_frame.before, m_frame.after, fraction()}; }
    Convention convention() const { return m_view.convention(); }
    bool isInView() const { return m_view[setting::page] == setting::repairPage; }

    // What is asked for. The run that is shown is an older one until it is ready.
    local::Setup setup() const;
    bool isAskedFor(const local::Setup &stored) const;
    bool isReady() const override { return m_isReady; }
    Count length() const override { return run()->lastNumber(); }
    Limits limits() const override;
    QList<Counter> counters() const override;
    Count destination() const override { return m_isReady ? moment().number : m_pendingStep; }
    const Job &recording() const { return m_recording; }
    // Why the setup cannot be run, if it cannot.
    const QString &problem() const { return m_problem; }

    void setSetup(local::Setup setup);
    // A size that a puzzle can have must be that of the search.
    void setSize(int size);
    // As soon as the run is ready.
    void goTo(Count step) override;
    void cancel();

    // The board that is shown, with this change, becomes the start.
    void rearrange(Square to);
    // Makes the next step in the method's place.
    void makeMove(Square to);

    // A setting made whole with a puzzle, which it uses unless it is for a larger board.
    static local::Setup completed(local::Setup stored, const Puzzle &searched);
    // Throws a Failure if the window cannot show it.
    static void check(const local::Setup &setup, Convention convention);

signals:
    // Also when the page comes into view or leaves it.
    void changed();
    void runChanged();

protected:
    Event eventAt(Count place) const override { return markOf(run()->steps()[place]); }
    void arrive() override;

private:
    void follow();
    void record(const local::Setup &setup);
    void showRun(const std::shared_ptr<local::Viewer> &viewer);

    const Playback &m_search;
    CurrentView &m_view;
    std::shared_ptr<local::Viewer> m_viewer;
    RepairFrame m_frame;
    std::optional<local::Setup> m_wanted;
    QString m_problem;
    Count m_pendingStep = 0;
    bool m_wasInView = false;
    bool m_isReady = false;
    bool m_stepsOnWhenReady = false;
    Job m_recording;
};

} // namespace nqueens
