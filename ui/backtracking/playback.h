#pragma once

#include "backtracking/frame.h"
#include "backtracking/narrator.h"
#include "core/job.h"
#include "run/backtracking.h"
#include "run/worker.h"

#include "backtracking/pacer.h"
#include "show/transport.h"
#include "widgets/appearance.h"
#include <set>

namespace nqueens {

// The one owner of the search that is shown: its puzzle and its step.
class Playback final : public Transport
{
    Q_OBJECT

public:
    enum class State : std::uint8_t { Paused, Playing, Seeking };

    explicit Playback(SearchMaker maker = makeBacktracking);

    // The board as people see it, and as the search sees it.
    const Puzzle &puzzle() const { return m_puzzle; }
    const Puzzle &searchedPuzzle() const { return m_search->puzzle(); }
    Convention convention() const { return m_convention; }
    const std::shared_ptr<Search> &search() const { return m_search; }
    Extent extent() const { return m_search->extent(); }
    const Job &building() const { return m_building; }
    Narrator narrator() const { return {searchedPuzzle(), m_convention}; }
    Scene scene(const Appearance &appearance) const
    {
        return appearance.scene(searchedPuzzle(), m_convention);
    }
    std::optional<Counters> totals() const;

    const Step &step() const { return m_step; }
    const Position &position() const { return m_frame.after; }
    const Frame &frame() const { return m_frame; }
    // That of the step or, while steps come too fast to read, of the larger picture.
    Sentence sentence() const;
    State state() const { return m_state; }
    Count place() const override { return m_step.number(); }
    bool isAtEnd() const override { return m_step.isLast(); }
    bool isMoving() const override { return m_state != State::Paused; }
    bool isPlaying() const override { return m_state == State::Playing || m_playsAfterSeek; }
    double seekProgress() const;
    Count destination() const override;
    double rate() const override { return m_pacer.rateAt(m_step, pace()); }
    Count length() const override;
    Count reached() const override { return extent().furthest.number(); }
    Limits limits() const override;
    QList<Counter> counters() const override;

    // The puzzle must be free of conflicts. A change that leaves the search alone keeps the step.
    void setPuzzle(const Puzzle &puzzle) { setPuzzle(puzzle, m_convention); }
    void setConvention(Convention convention) { setPuzzle(m_puzzle, convention); }
    void setPuzzle(const Puzzle &puzzle, Convention convention);
    // Starts the same puzzle over, with another kind of search.
    void setSearchMaker(SearchMaker maker);

    void play() override;
    void pause() override;
    bool allows(Move move) const override;
    void make(Move move) override;
    void goTo(Count place) override { seek({.step = place}); }

    void stepForward();
    void stepBack();
    // As in a debugger: past the subtree just entered, and out of the current row.
    void stepOver();
    void stepOut();

    void nextSolution();
    void previousSolution();
    void restart();
    // Where the whole search is out of reach, the furthest step so far.
    void goToEnd();
    // A nearby goal is shown at once, any other when the worker has found it.
    void seek(const Goal &goal);

signals:
    // Steps from before mean nothing now. Filling a puzzle in the other order also does this.
    void searchChanged();
    void puzzleChanged();
    void conventionChanged();

    // The event now shown. Above the frame rate, only the latest of each frame.
    void stepped(const nqueens::Step &step);
    void seekProgressed();

private:
    void followOptions() override;
    void replaceSearch();
    void startBuilding();
    void startWorker();
    void setState(State state);
    void moveUntil(bool (Cursor::*move)(), std::optional<Event> event);
    Count solutionsBehind() const;
    bool isWalkable() const;
    bool isHidden(const Step &step) const { return isSkipped(step.number(), step.event); }

    void tick();
    std::optional<Worker::Report> takeReport();
    void takeDueSteps();
    void takeLatestStep();
    // Animated for so many seconds. While playing, it stays in view for `inView`.
    void show(const Step &step, double seconds, std::optional<double> inView = {});
    void showInPlay(const Step &step, double inView);
    void scheduleTick();

    Puzzle m_puzzle;
    Convention m_convention;
    SearchMaker m_makeSearch;
    std::shared_ptr<Search> m_search;
    Pacer m_pacer{*m_search};
    Step m_step;
    Frame m_frame;
    State m_state = State::Paused;
    Goal m_goal;
    bool m_playsAfterSeek = false;
    bool m_isWalking = false; // The worker reports every step.
    double m_shownAt = 0;

    Job m_building;
    Worker m_worker;
};

} // namespace nqueens
