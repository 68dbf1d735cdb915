#pragma once

#include "features/repair/repairsetting.h"
#include "local/moment.h"
#include "show/currentview.h"

namespace nqueens {

// The run that the view's repair setting asks for, on a playback of its own, so that the search
// keeps its place. It records the run only while the Repair page is in view.
class RepairPlayer final : public Transport
{
    Q_OBJECT

public:
    // A random start takes about 0.6 steps for each queen, and all of them must be recorded.
    static constexpr int largestRandomStart = 1'000'000;

    // It follows that playback's puzzle, convention and pace.
    RepairPlayer(const Playback &search, CurrentView &view);

    Playback &playback() { return m_playback; }
    const Playback &playback() const { return m_playback; }
    const local::Moment &moment() const { return *m_playback.position().repair; }
    bool isInView() const { return m_view[setting::page] == setting::repairPage; }

    // What is asked for. The run that is shown is an older one until it is ready.
    local::Setup setup() const;
    bool isAskedFor(const local::Setup &stored) const;
    bool isReady() const override { return m_isReady; }
    Count place() const override { return m_playback.place(); }
    bool isAtEnd() const override { return m_playback.isAtEnd(); }
    bool isPlaying() const override { return m_playback.isPlaying(); }
    bool isMoving() const override { return m_playback.isMoving(); }
    const std::set<Count> &stops() const override { return m_playback.stops(); }
    Count destination() const override { return m_isReady ? moment().number : m_pendingStep; }
    const Job &recording() const { return m_recording; }
    // Why the setup cannot be run, if it cannot.
    const QString &problem() const { return m_problem; }

    void setSetup(local::Setup setup);
    // A size that a puzzle can have must be that of the search.
    void setSize(int size);
    bool has(Move move) const override;
    void make(Move move) override { m_playback.make(move); }
    // As soon as the run is ready.
    void goTo(Count step) override;
    void play() override { m_playback.play(); }
    void playUntil(Count last, Speed pace) override { m_playback.playUntil(last, pace); }
    void pause() override { m_playback.pause(); }
    void setStops(const std::set<Count> &stops) override { m_playback.setStops(stops); }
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

private:
    void follow();
    void followPace();
    void record(const local::Setup &setup);
    void show(const std::shared_ptr<Search> &search);

    const Playback &m_search;
    CurrentView &m_view;
    std::shared_ptr<Search> m_run;
    Playback m_playback;
    std::optional<local::Setup> m_wanted;
    QString m_problem;
    Count m_pendingStep = 0;
    bool m_wasInView = false;
    bool m_isReady = false;
    bool m_stepsOnWhenReady = false;
    Job m_recording;
};

} // namespace nqueens
