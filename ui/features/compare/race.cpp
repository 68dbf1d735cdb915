#include "features/compare/race.h"

#include "backtracking/nosolution.h"
#include "core/mishaps.h"
#include "run/backtracking.h"

namespace nqueens {
namespace {

constexpr double longestWait = 0.2;
constexpr Count longestStride = Count{1} << 32;

using Runners = std::array<std::pair<std::shared_ptr<Search>, Step>, 2>;

// One side may need hours for its next solution, so neither is searched much further than the
// other.
Count placeOfNextSolution(const Runners &runners, Count from, const Task &task)
{
    for (Count reach = 256;; reach *= 4) {
        Count nearest = unlimited;
        bool isOver = true;
        for (const auto &[search, step] : runners) {
            // The queen that completes a solution comes a step before it.
            const Step found = search->seek(
                {.solution = step.counters.solutions + 1, .placed = from + reach + 1}, task, step);
            if (found.event == Event::Solution)
                nearest = std::min(nearest, found.counters.placed);
            isOver = isOver && found.isLast();
        }
        if (nearest != unlimited || isOver)
            return nearest;
    }
}

Count placeOfPreviousSolution(const Runners &runners, const Task &task)
{
    Count nearest = 0;
    for (const auto &[search, step] : runners) {
        const Count before = step.counters.solutions - (step.event == Event::Solution ? 1 : 0);
        nearest = std::max(nearest, search->seek({.solution = before}, task).counters.placed);
    }
    return nearest;
}

// The queen that fills a board is shown as the solution that she makes.
Step withItsSolution(Search &search, const Step &step)
{
    const std::unique_ptr<Cursor> cursor = search.cursor(step);
    if (step.path.count() == search.puzzle().size())
        cursor->forward();
    return cursor->step();
}

} // namespace

Standing standingAt(const Puzzle &puzzle, const Rivals &rivals, Count place, const Task &task)
{
    Standing standing;
    for (std::size_t at = 0; at < rivals.size(); ++at) {
        const std::shared_ptr<Search> search = makeBacktrackingWith(puzzle, rivals[at]);
        const Step step = withItsSolution(*search, search->seek({.placed = place}, task));
        standing.sides[at].frame = Frame::still(search->position(step));
        if (step.counters.solutions > 0)
            standing.sides[at].placedToFirst = search->seek({.solution = 1}, task).counters.placed;
    }
    return standing;
}

Race::Race()
{

    connect(&clock(), &QTimer::timeout, this, &Race::tick);
    for (const Side &side : m_sides)
        connect(&side.studying, &Job::progressed, this, &Race::extentChanged);
    set(Puzzle(1), {});
}

void Race::set(const Puzzle &puzzle, const Rivals &rivals)
{
    const auto isKept = [&](std::size_t at) {
        const Search *search = m_sides[at].search.get();
        return search != nullptr && search->puzzle() == puzzle && search->method() == rivals[at];
    };
    const bool wasResting = std::exchange(m_isResting, false);
    if (isKept(0) && isKept(1)) {
        for (Side &side : m_sides) {
            if (wasResting)
                study(side);
        }
        return;
    }
    pause();
    m_place = m_wanted = 0;
    for (std::size_t at = 0; at < m_sides.size(); ++at) {
        Side &side = m_sides[at];
        side.step = {};
        if (!isKept(at)) {
            side.search = makeBacktrackingWith(puzzle, rivals[at]);
            side.first.reset();
        }
        m_standing.sides[at] = {Frame::still(side.search->position({}))};
    }
    for (Side &side : m_sides)
        study(side);
    emit restarted();
    emit moved();
    emit frameChanged();
}

void Race::study(Side &side)
{
    if (isHopeless(*side.search)) {
        side.studying.cancel();
        return;
    }
    side.studying.start(
        [search = side.search](const Task &task) { return search->seek({.solution = 1}, task); },
        [this, &side](const Step &first) {
            if (first.event == Event::Solution)
                side.first = first.counters.placed;
            noteFirstSolutions();
            emit moved();
            if (const Extent extent = side.search->extent();
                extent.isWithinReach && !extent.isComplete())
                side.studying.start(
                    [search = side.search](const Task &task) { search->build(task); }, [] {});
        });
}

void Race::noteFirstSolutions()
{
    for (std::size_t at = 0; at < m_sides.size(); ++at) {
        m_standing.sides[at].placedToFirst =
            m_sides[at].step.counters.solutions > 0 ? m_sides[at].first : std::nullopt;
    }
}

Count Race::length() const
{
    Count furthest = std::max<Count>(m_place, 1);
    for (const Side &side : m_sides) {
        const Step step = side.search->extent().furthest;
        furthest = std::max(furthest, step.counters.placed + (step.isLast() ? 1 : 0));
    }
    return furthest;
}

Race::Results Race::resultsOf(int side) const
{
    const Step furthest = m_sides[side].search->extent().furthest;
    return {m_sides[side].first,
            furthest.isLast() ? std::optional(furthest.counters.placed + 1) : std::nullopt};
}

void Race::play()
{
    const bool startsOver = m_standing.isOver();
    goTo(startsOver ? 0 : m_wanted);
    m_isPlaying = true;
    m_stride = 1;
    m_playsUntil = stopAfter(m_wanted);
    clock().setDueBetween(0, 0);
    clock().start();
    emit stateChanged();
}

void Race::pause()
{
    endTrip();
    m_finding.cancel();
    for (Side &side : m_sides)
        side.worker.cancel();
    m_asked.reset();
    m_wanted = m_place;
    if (std::exchange(m_isPlaying, false))
        emit stateChanged();
}

void Race::rest()
{
    pause();
    m_isResting = true;
    for (Side &side : m_sides)
        side.studying.cancel();
}

bool Race::has(Move move) const
{
    return move != Move::StepOver && move != Move::StepOut && move != Move::NextBacktrack
           && move != Move::PreviousBacktrack;
}

// A key pressed again while the last press is under way counts from that one's goal.
void Race::make(Move move)
{
    const auto isWithinReach = [](const Side &side) { return side.search->extent().isWithinReach; };
    if (move == Move::StepOn)
        goTo(std::min(m_wanted, unlimited - 1) + 1);
    else if (move == Move::StepBack)
        goTo(std::max<Count>(m_wanted == unlimited ? length() : m_wanted, 1) - 1);
    else if (move == Move::NextSolution)
        nextSolution();
    else if (move == Move::PreviousSolution)
        previousSolution();
    else if (move == Move::Restart)
        goTo(0);
    else if (move == Move::End)
        goTo(std::ranges::all_of(m_sides, isWithinReach) ? unlimited : length());
}

void Race::goTo(Count place)
{
    // A drag asks faster than the workers answer, and must not starve its own answers.
    if (m_isPlaying || m_finding.isRunning())
        pause();
    m_wanted = place;
    // An answer that is long in coming is given up, so that a key press does not wait for it.
    if (m_asked && clock().now() - m_askedAt > longestWait)
        m_asked.reset();
    ask();
    emit stateChanged();
}

void Race::nextSolution()
{
    pause();
    if (std::ranges::any_of(m_sides, [](const Side &side) { return isHopeless(*side.search); }))
        return;
    const Runners runners{
        {{m_sides[0].search, m_sides[0].step}, {m_sides[1].search, m_sides[1].step}}};
    m_finding.start([runners, from = m_place](
                        const Task &task) { return placeOfNextSolution(runners, from, task); },
                    [this](Count place) { goTo(place); });
}

void Race::previousSolution()
{
    pause();
    const Runners runners{
        {{m_sides[0].search, m_sides[0].step}, {m_sides[1].search, m_sides[1].step}}};
    m_finding.start([runners](const Task &task) { return placeOfPreviousSolution(runners, task); },
                    [this](Count place) { goTo(place); });
}

void Race::ask()
{
    if (m_asked || m_wanted == m_place)
        return;
    m_asked = m_wanted;
    m_askedAt = clock().now();
    for (Side &side : m_sides) {
        side.answer.reset();
        side.worker.start(side.search, side.step, Worker::Seek{{.placed = m_wanted}});
    }
    if (!clock().isActive())
        clock().start();
}

void Race::tick()
{
    bool isAnswered = m_asked.has_value();
    for (Side &side : m_sides) {
        try {
            if (const std::optional<Worker::Report> report = side.worker.take())
                side.answer = report->step;
        } catch (const std::exception &error) {
            pause();
            Mishaps::report(Mishaps::describe(error));
            return;
        }
        isAnswered = isAnswered && side.answer;
    }
    if (isAnswered)
        show();
    else if (m_asked)
        m_stride = std::max<Count>(1, m_stride / 2);
    if (m_isPlaying && !m_asked)
        keepPace();
    ask();

    const double fraction = clock().fraction();
    if (isAnswered || m_standing.sides[0].frame.fraction < 1) {
        for (Standing::Side &side : m_standing.sides)
            side.frame.fraction = fraction;
        emit frameChanged();
    }
    if (!m_isPlaying && !m_asked && fraction >= 1)
        clock().stop();
}

void Race::keepPace()
{
    const double overdue = clock().overdue();
    if (overdue < 0)
        return;
    const double due = 1 + overdue * rate();
    const Count queens = due < static_cast<double>(m_stride) ? static_cast<Count>(due) : m_stride;
    if (queens == m_stride)
        m_stride = std::min(longestStride, m_stride + m_stride / 4 + 1);
    clock().delay(static_cast<double>(queens) / rate());
    m_wanted = std::min(m_place + queens, m_playsUntil);
}

void Race::show()
{
    const Count asked = std::exchange(m_asked, std::nullopt).value_or(0);
    const bool isOneMove = asked + 1 == m_place || asked == m_place + 1;
    const double speed = m_isPlaying ? rate() : manualPace;
    int stages = 1;
    bool showsSolution = false;
    for (std::size_t at = 0; at < m_sides.size(); ++at) {
        Side &side = m_sides[at];
        const Step step = withItsSolution(*side.search, side.answer.value_or(Step{}));
        const bool hasMoved = std::exchange(side.step, step) != step;
        const Position position = side.search->position(side.step);
        Frame &frame = m_standing.sides[at].frame;
        frame = hasMoved ? Frame{frame.after, position} : Frame::still(position);
        stages = std::max(stages, frame.stages());
        if (m_isPlaying && isOneMove && side.step.event == Event::Solution)
            showsSolution = true;
    }
    if (showsSolution)
        clock().delay(dwellSeconds(Event::Solution, speed) - 1 / speed);
    clock().animate(options().isAnimated && isOneMove ? animationSeconds(speed) : 0, stages);
    m_standing.isHurried = m_isPlaying && 1 / speed < Haste::leastToRead;
    m_place = asked;
    if (m_standing.isOver()) {
        m_place = m_standing.placed() + 1;
        m_wanted = std::min(m_wanted, m_place);
    }
    if (m_isPlaying && (m_standing.isOver() || m_place >= m_playsUntil))
        pause();
    noteFirstSolutions();
    emit moved();
}

} // namespace nqueens
