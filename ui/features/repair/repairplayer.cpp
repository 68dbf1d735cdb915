#include "features/repair/repairplayer.h"

#include "core/failure.h"
#include "core/numbers.h"
#include "features/repair/repairnarrator.h"
#include "features/repair/repairsetup.h"

#include <QDeadlineTimer>

namespace nqueens {
namespace {

constexpr int momentMs = 15;

std::shared_ptr<local::Viewer> recorded(const local::Setup &setup, const Task &task = {})
{
    auto viewer = std::make_shared<local::Viewer>(std::make_shared<local::Recording>(setup, task));
    // The first look sets up the board, which must not be left to the window.
    viewer->sight(0, {{}, setup.size});
    return viewer;
}

// Most small runs are over at once, and then no frame shows the old one in between.
std::shared_ptr<local::Viewer> recordedAtOnce(const local::Setup &setup)
{
    if (setup.size > maxSize)
        return nullptr;
    const QDeadlineTimer deadline(momentMs);
    try {
        return recorded(setup, {.onProgress = [&](double) {
                            if (deadline.hasExpired())
                                throw Cancelled();
                        }});
    } catch (const Cancelled &) {
        return nullptr;
    }
}

} // namespace

RepairPlayer::RepairPlayer(const Playback &search, CurrentView &view)
    : m_search(search), m_view(view), m_viewer(recorded({}))
{
    RepairPlayer::arrive();
    view.watch({&setting::page, &setting::repair}, this, [this] { follow(); });
    connect(&search, &Playback::puzzleChanged, this, &RepairPlayer::follow);
    connect(&search, &Playback::conventionChanged, this, &RepairPlayer::follow);
    connect(this, &RepairPlayer::changed, this, &Transport::stateChanged);
    connect(&m_recording, &Job::failed, this, [this](const QString &message) {
        m_problem = message;
        emit changed();
    });
}

local::Setup RepairPlayer::completed(local::Setup stored, const Puzzle &searched)
{
    if (stored.size > maxSize)
        return stored;
    const bool isSameSize = std::exchange(stored.size, searched.size()) == searched.size();
    if (!searched.isEmpty())
        stored.puzzle = searched;
    // What was arranged on another board means nothing on this one.
    bool fits = isSameSize;
    for (int row = 0; fits && row < std::ssize(stored.ownStart); ++row)
        fits = stored.allows({row, stored.ownStart[row]});
    for (const auto &[step, to] : stored.ownMoves)
        fits = fits && stored.allows(to);
    if (!fits) {
        stored.ownStart.clear();
        stored.ownMoves.clear();
    }
    return stored;
}

void RepairPlayer::check(const local::Setup &setup, Convention convention)
{
    checkSetup(setup, convention);
    if (setup.startOrDefault() == local::Start::Random && setup.size > largestRandomStart)
        throw Failure(tr("In the window, a random start goes up to size %1, since every step is "
                         "kept. The command nqueens repair goes further.")
                          .arg(formatCount(largestRandomStart)));
}

local::Setup RepairPlayer::setup() const
{
    return completed(m_view[setting::repair], m_search.searchedPuzzle());
}

bool RepairPlayer::isAskedFor(const local::Setup &stored) const
{
    return completed(stored, m_search.searchedPuzzle()) == setup();
}

void RepairPlayer::setSetup(local::Setup setup)
{
    setup.puzzle.reset();
    m_view.set(setting::repair, setup);
}

void RepairPlayer::setSize(int size)
{
    local::Setup changed = setup();
    if (std::exchange(changed.size, size) != size) {
        changed.ownStart.clear();
        changed.ownMoves.clear();
    }
    setSetup(changed);
}

Transport::Limits RepairPlayer::limits() const
{
    return {length(), run()->isSolved() ? 1 : 0,
            tr("This run finds no solution, which proves nothing.")};
}

QList<Counter> RepairPlayer::counters() const
{
    const local::Moment &now = moment();
    QList<Counter> all{Counter::outOf(tr("Step"), now.number, length())};
    if (now.setup().method == local::RepairMethod::Anneal)
        all << Counter{tr("Temperature"), RepairNarrator::temperatureText(now.temperature)};
    if (now.setup().restarts > 0)
        all << Counter::upTo(tr("Restarts"), now.restarts, run()->restartsBy(length()));
    return all << Counter::upTo(tr("Pairs"), now.step.pairs, run()->steps().front().pairs);
}

void RepairPlayer::arrive()
{
    m_frame.before =
        std::exchange(m_frame.after, std::make_shared<local::Moment>(m_viewer, place()));
}

void RepairPlayer::follow()
{
    const bool wasInView = std::exchange(m_wasInView, isInView());
    if (!isInView()) {
        if (wasInView)
            emit changed();
        return;
    }

    if (const local::Setup wanted = setup(); std::exchange(m_wanted, wanted) != wanted)
        record(wanted);
    else
        emit changed();
}

void RepairPlayer::record(const local::Setup &setup)
{
    pause();
    m_recording.cancel();
    m_isReady = false;
    m_problem.clear();
    m_pendingStep = 0;
    m_stepsOnWhenReady = false;
    try {
        check(setup, m_search.convention());
    } catch (const Failure &failure) {
        m_problem = failure.message();
        showRun(recorded({.size = 1}));
        return;
    }
    if (const std::shared_ptr<local::Viewer> viewer = recordedAtOnce(setup)) {
        showRun(viewer);
        return;
    }
    m_recording.start([setup](const Task &task) { return recorded(setup, task); },
                      [this](const std::shared_ptr<local::Viewer> &viewer) { showRun(viewer); });
    emit changed();
}

void RepairPlayer::showRun(const std::shared_ptr<local::Viewer> &viewer)
{
    m_viewer = viewer;
    RecordedTransport::goTo(m_pendingStep);
    // The last step of the old run would keep all of that run in memory.
    m_frame.before = m_frame.after;
    emit runChanged();
    if (m_stepsOnWhenReady)
        make(Move::StepOn);
    m_isReady = m_problem.isEmpty();
    emit changed();
}

void RepairPlayer::goTo(Count step)
{
    m_pendingStep = step;
    if (isReady())
        RecordedTransport::goTo(step);
}

void RepairPlayer::cancel()
{
    if (!m_recording.isRunning())
        return;
    m_recording.cancel();
    m_problem = tr("The run was cancelled. Choose another size or start.");
    showRun(recorded({.size = 1}));
}

void RepairPlayer::rearrange(Square to)
{
    local::Setup changed = setup();
    changed.ownStart = moment().columns();
    changed.ownStart[to.row] = to.column;
    changed.ownMoves.clear();
    setSetup(changed);
    goTo(0);
}

void RepairPlayer::makeMove(Square to)
{
    const Count now = moment().number;
    if (now >= local::Recording::mostSteps)
        return;
    local::Setup changed = setup();
    changed.ownMoves.erase(changed.ownMoves.upper_bound(now), changed.ownMoves.end());
    changed.ownMoves[now + 1] = to;
    setSetup(changed);
    goTo(now);
    m_stepsOnWhenReady = true;
    if (isReady())
        make(Move::StepOn);
}

} // namespace nqueens
