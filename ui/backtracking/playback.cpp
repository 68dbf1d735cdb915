#include "backtracking/playback.h"

#include "backtracking/nosolution.h"
#include "core/mishaps.h"

namespace nqueens {
namespace {

constexpr int seekPollMs = 2;
constexpr double fastestWalk = 60;
// The guided pace must look at each step, for as long as the worker's queue can keep up.
constexpr double fastestGuidedWalk = 8000;
} // namespace

Playback::Playback(SearchMaker maker)
    : m_makeSearch(std::move(maker)), m_search(m_makeSearch(m_puzzle)),
      m_frame(Frame::still(m_search->position({})))
{

    connect(&clock(), &QTimer::timeout, this, &Playback::tick);
    connect(&m_building, &Job::progressed, this, &Playback::extentChanged);
    startBuilding();
}

std::optional<Counters> Playback::totals() const
{
    const Step furthest = extent().furthest;
    return furthest.isLast() ? std::optional(furthest.counters) : std::nullopt;
}

Sentence Playback::sentence() const
{
    return m_frame.haste.overview ? *m_frame.haste.overview : narrator().describe(position());
}

double Playback::seekProgress() const
{
    return std::max(m_worker.seekProgress(), m_building.progress());
}

Count Playback::destination() const
{
    return m_state == State::Seeking && m_goal.step != unlimited ? m_goal.step : step().number();
}

Count Playback::length() const
{
    const Extent known = extent();
    // While the search is built, the estimate keeps a timeline's marks from sliding about.
    const bool isEstimated = known.isWithinReach && !known.isComplete();
    const Count lastNote = stops().empty() || known.isWithinReach ? 0 : *stops().rbegin();
    return std::max({lastNote, known.furthest.number(),
                     isEstimated ? static_cast<Count>(known.steps) : 0, Count{1}});
}

Transport::Limits Playback::limits() const
{
    Limits known{.noSolution = tr("This puzzle has no solution.")};
    if (const std::optional<Counters> all = totals()) {
        known.lastPlace = all->steps();
        known.solutions = all->solutions;
    } else if (isHopeless(*m_search)) {
        known.solutions = 0;
    }
    return known;
}

QList<Counter> Playback::counters() const
{
    const Counters &now = m_step.counters;
    const Step furthest = extent().furthest;
    const auto ofWhole = furthest.isLast() ? Counter::outOf : Counter::upTo;
    QList<Counter> all{ofWhole(tr("Step"), now.steps(), furthest.number())};
    for (const auto &[key, value] : namedCounters)
        all << (value == &Counters::solutions ? ofWhole : Counter::upTo)(
            Narrator::counterName(key), now.*value, furthest.counters.*value);
    return all;
}

void Playback::setPuzzle(const Puzzle &puzzle, Convention convention)
{
    Q_ASSERT(puzzle.conflicts().empty());
    const bool isNewPuzzle = puzzle != m_puzzle;
    const bool isNewConvention = convention != m_convention;
    const bool isNewSearch = convention.orient(puzzle) != searchedPuzzle();
    if (!isNewPuzzle && !isNewConvention)
        return;
    if (isNewSearch)
        pause();
    m_puzzle = puzzle;
    m_convention = convention;
    if (isNewSearch)
        replaceSearch();
    if (isNewPuzzle)
        emit puzzleChanged();
    if (isNewConvention)
        emit conventionChanged();
    show(step(), 0);
}

void Playback::setSearchMaker(SearchMaker maker)
{
    pause();
    m_makeSearch = std::move(maker);
    replaceSearch();
    show(step(), 0);
}

void Playback::replaceSearch()
{
    m_search = m_makeSearch(m_convention.orient(m_puzzle));
    m_pacer = Pacer(*m_search);
    m_step = {};
    m_frame = Frame::still(m_search->position(m_step));
    emit searchChanged();
    startBuilding();
}

void Playback::startBuilding()
{
    if (extent().isWithinReach) {
        m_building.start([search = m_search](const Task &task) { search->build(task); }, [] {},
                         Job::backgroundThreads());
    } else {
        m_building.cancel();
    }
}

void Playback::followOptions()
{
    if (m_state == State::Playing)
        startWorker();
}

void Playback::play()
{
    if (m_state == State::Seeking) {
        m_playsAfterSeek = true;
        emit stateChanged();
    } else if (m_state == State::Paused) {
        if (step().isLast())
            show({}, 0);
        clock().setDueBetween(0, 0);
        startWorker();
        setState(State::Playing);
    }
}

void Playback::pause()
{
    endTrip();
    m_worker.cancel();
    m_playsAfterSeek = false;
    if (std::exchange(m_frame.haste, {}).isAny())
        emit frameChanged();
    setState(State::Paused);
}

void Playback::startWorker()
{
    m_isWalking = isWalkable();
    if (m_isWalking) {
        m_worker.start(m_search, step(), Worker::Walk{});
        return;
    }
    Worker::Run run{rate(), stopAfter(place()), pauseEvents()};
    if (pace().isGuided()) {
        // The rate changes on the way, so the worker goes by short stretches.
        run.untilStep = std::min(run.untilStep, place() + place() / 8);
        if (Pacer::awaitsSolution(step()))
            run.untilEvent = run.untilEvent.with(Event::Solution);
    }
    m_worker.start(m_search, step(), run);
}

void Playback::setState(State state)
{
    const bool isChange = std::exchange(m_state, state) != state;
    scheduleTick();
    if (isChange)
        emit stateChanged();
}

bool Playback::allows(Move move) const
{
    const Count foundBefore = m_step.counters.solutions - (m_step.event == Event::Solution ? 1 : 0);
    return move == Move::PreviousSolution ? isMoving() || foundBefore > 0 : Transport::allows(move);
}

void Playback::make(Move move)
{
    switch (move) {
    case Move::StepOn:
        stepForward();
        break;
    case Move::StepOver:
        stepOver();
        break;
    case Move::StepOut:
        stepOut();
        break;
    case Move::NextBacktrack:
        moveUntil(&Cursor::forward, Event::Backtrack);
        break;
    case Move::NextSolution:
        nextSolution();
        break;
    case Move::End:
        goToEnd();
        break;
    case Move::StepBack:
        stepBack();
        break;
    case Move::PreviousBacktrack:
        moveUntil(&Cursor::back, Event::Backtrack);
        break;
    case Move::PreviousSolution:
        previousSolution();
        break;
    case Move::Restart:
        restart();
        break;
    }
}

void Playback::stepForward()
{
    moveUntil(&Cursor::forward, std::nullopt);
}

void Playback::stepBack()
{
    moveUntil(&Cursor::back, std::nullopt);
}

void Playback::stepOver()
{
    if (step().event == Event::Place)
        seek({.leaving = step().path});
    else
        stepForward();
}

void Playback::stepOut()
{
    seek({.leaving = step().path.top(step().event == Event::Place ? step().depth() : maxSize)});
}

// These moves are at most a thousand steps, so they need no worker.
void Playback::moveUntil(bool (Cursor::*move)(), std::optional<Event> event)
{
    pause();
    const std::unique_ptr<Cursor> cursor = m_search->cursor(step());
    while ((*cursor.*move)()
           && (event ? cursor->step().event != event : isHidden(cursor->step()))) {
    }
    if (cursor->step() != step())
        show(cursor->step(), animationSeconds(manualPace));
}

// A key pressed again while the last press is still under way counts from that one's goal.
Count Playback::solutionsBehind() const
{
    const bool isSeekingOne = m_state == State::Seeking && m_goal.solution != unlimited;
    return isSeekingOne ? m_goal.solution : step().counters.solutions;
}

void Playback::nextSolution()
{
    if (!isHopeless(*m_search))
        seek({.solution = solutionsBehind() + 1});
}

void Playback::previousSolution()
{
    const bool isOnOne =
        m_state == State::Seeking ? m_goal.solution != unlimited : step().event == Event::Solution;
    const Count behind = solutionsBehind();
    seek({.solution = isOnOne && behind > 0 ? behind - 1 : behind});
}

void Playback::restart()
{
    seek({.step = 0});
}

void Playback::goToEnd()
{
    seek({.step = extent().isWithinReach ? unlimited : extent().furthest.number()});
}

void Playback::seek(const Goal &goal)
{
    // A drag asks faster than the timer polls, and must not starve its own answers.
    if (m_state == State::Seeking)
        takeLatestStep();
    m_playsAfterSeek = false;
    endTrip();
    if (const std::optional<Step> nearby = m_search->seekNearby(goal, step())) {
        pause();
        show(*nearby, nearby->event == Event::Solution ? animationSeconds(manualPace) : 0);
        return;
    }
    m_goal = goal;
    m_worker.start(m_search, step(), Worker::Seek{goal});
    setState(State::Seeking);
    clock().start(seekPollMs);
}

bool Playback::isWalkable() const
{
    return pace().isGuided() ? m_pacer.secondsAt(step(), pace()) >= 1 / fastestGuidedWalk
                             : rate() <= fastestWalk;
}

void Playback::tick()
{
    if (m_frame.fraction < 1) {
        m_frame.fraction = clock().fraction();
        emit frameChanged();
    }
    if (m_state == State::Playing && m_isWalking)
        takeDueSteps();
    else if (m_state != State::Paused)
        takeLatestStep();

    if (m_state == State::Seeking)
        emit seekProgressed();
    scheduleTick();
}

std::optional<Worker::Report> Playback::takeReport()
{
    try {
        return m_worker.take();
    } catch (const std::exception &error) {
        pause();
        Mishaps::report(Mishaps::describe(error));
        return std::nullopt;
    }
}

void Playback::takeDueSteps()
{
    const Speed speed = pace();
    std::optional<Step> unshown;
    double inView = 0;
    while (m_state == State::Playing && m_isWalking && clock().overdue() >= 0) {
        const std::optional<Worker::Report> report = takeReport();
        if (!report)
            break;
        const Step &next = report->step;
        const bool pauses = report->isFinal || pausesAt(next.number(), next.event);
        if (isHidden(next) && !speed.isRealC64())
            continue;
        inView = m_pacer.secondsAt(next, speed);
        clock().delay(inView);
        if (pauses)
            pause();
        if (!isHidden(next))
            unshown = next;
        // Above the frame rate, only the latest step of a frame is shown.
        if (unshown && (!speed.isGuided() || inView >= 1 / fastestWalk))
            showInPlay(*std::exchange(unshown, std::nullopt),
                       speed.isRealC64() ? 1 / rate() : inView);
    }
    if (unshown)
        showInPlay(*unshown, inView);
    if (m_state == State::Playing && clock().overdue() >= -1 / fastestWalk && !isWalkable())
        startWorker();
}

void Playback::takeLatestStep()
{
    const std::optional<Worker::Report> report = takeReport();
    if (!report)
        return;
    const std::unique_ptr<Cursor> shown = m_search->cursor(report->step);
    while (!report->isFinal && isHidden(shown->step()) && shown->step().number() > step().number())
        shown->back();
    const Step latest = shown->step();
    if (m_state == State::Playing && !report->isFinal) {
        showInPlay(latest, 1 / rate());
        return;
    }
    if (m_state == State::Playing && pace().isGuided() && !latest.isLast()
        && !pausesAt(latest.number(), latest.event)) {
        const Step next =
            latest.event == Event::Solution
                ? std::ranges::max(m_pacer.approachTo(latest), step(), {}, &Step::number)
                : latest;
        const double inView = m_pacer.secondsAt(next, pace());
        clock().setDueBetween(inView, inView);
        showInPlay(next, inView);
        startWorker();
        return;
    }
    const bool playsOn = m_playsAfterSeek;
    if (report->isFinal)
        pause();
    show(latest, 0);
    if (playsOn && !step().isLast())
        play();
}

void Playback::showInPlay(const Step &step, double inView)
{
    const double seconds = inView < Haste::leastToSee && pace().isGuided()
                               ? 0
                               : animationSeconds(pace().isGuided() ? 1 / inView : rate());
    show(step, seconds, m_state == State::Playing ? std::optional(inView) : std::nullopt);
}

void Playback::show(const Step &step, double seconds, std::optional<double> inView)
{
    const bool isAnimated = options().isAnimated && seconds > 0;
    m_step = step;
    const Position position = m_search->position(step);
    const double elapsed = clock().now() - std::exchange(m_shownAt, clock().now());
    const Haste haste = inView ? m_frame.haste.next(*m_search, step, position, m_convention,
                                                    {rate(), *inView, elapsed})
                               : Haste();
    // A blur ends far from the step before, and nothing should move from there.
    const bool followsOn = isAnimated && !m_frame.haste.isBlurred;
    m_frame = {followsOn ? m_frame.after : position, position, isAnimated ? 0.0 : 1.0, haste};
    clock().animate(seconds, m_frame.stages());
    m_search->note(m_step);
    scheduleTick();
    emit stepped(m_step);
    emit moved();
    emit frameChanged();
}

// The timer runs only while something moves, so a paused window uses no processor time.
void Playback::scheduleTick()
{
    if (m_state == State::Paused && m_frame.fraction >= 1)
        clock().stop();
    else if (!clock().isActive()
             || (m_state == State::Playing && clock().interval() != Clock::frameMs))
        clock().start(Clock::frameMs);
    else if (m_state == State::Seeking)
        clock().setInterval(std::min(Clock::frameMs, clock().interval() + 1));
}

} // namespace nqueens
