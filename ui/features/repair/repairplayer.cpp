#include "features/repair/repairplayer.h"

#include "core/failure.h"
#include "core/numbers.h"
#include "features/repair/repairsetup.h"
#include "run/repair.h"

#include <QDeadlineTimer>

namespace nqueens {
namespace {

constexpr int momentMs = 15;

std::shared_ptr<Search> recorded(const local::Setup &setup, const Task &task = {})
{
    std::shared_ptr<Search> search = makeRepair(std::make_shared<local::Recording>(setup, task));
    // The first look sets up the board, which must not be left to the window.
    const auto start = search->position({}).repair;
    start->sight(start->wholeBoard());
    return search;
}

// Most small runs are over at once, and then no frame shows the old one in between.
std::shared_ptr<Search> recordedAtOnce(const local::Setup &setup)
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
    : m_search(search), m_view(view), m_run(recorded({})),
      m_playback([this](const Puzzle &) { return m_run; })
{
    view.watch({&setting::page, &setting::repair}, this, [this] { follow(); });
    connect(&search, &Playback::puzzleChanged, this, &RepairPlayer::follow);
    connect(&search, &Playback::conventionChanged, this, &RepairPlayer::follow);
    connect(&search, &Playback::optionsChanged, this, &RepairPlayer::followPace);
    connect(&m_playback, &Transport::moved, this, &Transport::moved);
    connect(&m_playback, &Transport::stateChanged, this, &Transport::stateChanged);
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

void RepairPlayer::followPace()
{
    const PlaybackOptions &wanted = m_search.options();
    PlaybackOptions options = m_playback.options();
    options.speed = Speed::of(wanted.speed.stepsPerSecond());
    options.skipsRejects = wanted.skipsRejects;
    options.isAnimated = wanted.isAnimated;
    m_playback.setOptions(options);
}

void RepairPlayer::follow()
{
    const bool wasInView = std::exchange(m_wasInView, isInView());
    if (!isInView()) {
        if (wasInView)
            emit changed();
        return;
    }
    m_playback.setConvention(m_search.convention());
    if (const local::Setup wanted = setup(); std::exchange(m_wanted, wanted) != wanted)
        record(wanted);
    else if (!wasInView)
        emit changed();
}

void RepairPlayer::record(const local::Setup &setup)
{
    m_playback.pause();
    m_recording.cancel();
    m_isReady = false;
    m_problem.clear();
    m_pendingStep = 0;
    m_stepsOnWhenReady = false;
    try {
        check(setup, m_search.convention());
    } catch (const Failure &failure) {
        m_problem = failure.message();
        show(recorded({.size = 1}));
        return;
    }
    if (const std::shared_ptr<Search> search = recordedAtOnce(setup)) {
        show(search);
        return;
    }
    m_recording.start([setup](const Task &task) { return recorded(setup, task); },
                      [this](const std::shared_ptr<Search> &search) { show(search); });
    emit changed();
}

void RepairPlayer::show(const std::shared_ptr<Search> &search)
{
    m_run = search;
    const Convention convention = m_search.convention();
    m_playback.setPuzzle(convention.orient(search->puzzle()), convention);
    if (m_playback.search() != search)
        m_playback.setSearchMaker([this](const Puzzle &) { return m_run; });
    m_playback.seek({.step = m_pendingStep});
    if (m_stepsOnWhenReady)
        m_playback.stepForward();
    m_isReady = m_problem.isEmpty();
    emit changed();
}

void RepairPlayer::goTo(Count step)
{
    m_pendingStep = step;
    if (isReady())
        m_playback.seek({.step = step});
}

void RepairPlayer::cancel()
{
    if (!m_recording.isRunning())
        return;
    m_recording.cancel();
    m_problem = tr("The run was cancelled. Choose another size or start.");
    show(recorded({.size = 1}));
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
        m_playback.stepForward();
}

} // namespace nqueens
