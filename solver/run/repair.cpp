#include "run/repair.h"

#include "local/moment.h"

namespace nqueens {
namespace {

using local::Recording;

Event closestEvent(const local::RepairStep &step)
{
    if (step.ending != local::Ending::None)
        return step.ending == local::Ending::Solved ? Event::Solution : Event::Backtrack;
    constexpr std::array events{Event::Start, Event::Place, Event::Reject, Event::Reject,
                                Event::Remove};
    return events[static_cast<std::size_t>(step.event)];
}

// The recording has the state, so a step needs only its number. As in every search, the last one
// is a backtrack with an empty path.
Step stepAt(const Recording &recording, Count number)
{
    Step step{.event = Event::Backtrack};
    step.counters.tried = std::min(number, recording.lastNumber());
    if (number < recording.lastNumber()) {
        step.event = closestEvent(recording.steps()[number]);
        step.path.push(0);
    }
    return step;
}

class RecordingCursor final : public Cursor
{
public:
    RecordingCursor(const Recording &recording, Count number)
        : m_recording(recording), m_step(stepAt(recording, number))
    {}

    const Step &step() const override { return m_step; }
    bool forward() override { return !m_step.isLast() && goTo(m_step.number() + 1); }
    bool back() override { return m_step.number() > 0 && goTo(m_step.number() - 1); }
    bool advance(const Goal &goal, const Task &, const std::function<bool()> &) override
    {
        return goTo(std::max(goal.step, m_step.number()));
    }

private:
    bool goTo(Count number)
    {
        m_step = stepAt(m_recording, number);
        return true;
    }

    const Recording &m_recording;
    Step m_step;
};

class Repair final : public Search
{
public:
    explicit Repair(std::shared_ptr<const Recording> recording)
        : m_recording(*recording), m_puzzle(puzzleOf(recording->setup())),
          m_viewer(std::make_shared<local::Viewer>(std::move(recording)))
    {}

    const std::shared_ptr<const Recording> &recording() const { return m_viewer->recording(); }

    const Puzzle &puzzle() const override { return m_puzzle; }
    std::span<const NamedCounter> counters() const override { return {}; }
    Position position(const Step &step) const override
    {
        Position position;
        position.repair = std::make_shared<local::Moment>(m_viewer, step.number());
        position.event = closestEvent(position.repair->step);
        position.number = step.number();
        position.counters = step.counters;
        position.isLast = step.number() == m_recording.lastNumber();
        return position;
    }
    std::unique_ptr<Cursor> cursor(const Step &at) override
    {
        return std::make_unique<RecordingCursor>(m_recording, at.number());
    }

    Extent extent() const override
    {
        return {.furthest = stepAt(m_recording, unlimited),
                .steps = static_cast<double>(m_recording.lastNumber())};
    }
    void build(const Task &, const Goal &) override {}
    void note(const Step &) override {}
    Step seek(const Goal &goal, const Task &, const Step &) override
    {
        return stepAt(m_recording, goal.step);
    }
    std::optional<Step> seekNearby(const Goal &goal, const Step &) override
    {
        return stepAt(m_recording, goal.step);
    }

private:
    const Recording &m_recording;
    const Puzzle m_puzzle;
    const std::shared_ptr<local::Viewer> m_viewer;
};

} // namespace

std::shared_ptr<Search> makeRepair(std::shared_ptr<const Recording> recording)
{
    return std::make_shared<Repair>(std::move(recording));
}

std::shared_ptr<const Recording> recordingOf(const Search &search)
{
    const auto *repair = dynamic_cast<const Repair *>(&search);
    return repair != nullptr ? repair->recording() : nullptr;
}

int sizeOf(const Search &search)
{
    const auto recording = recordingOf(search);
    return recording ? recording->setup().size : search.puzzle().size();
}

Puzzle puzzleOf(const local::Setup &setup)
{
    return setup.puzzle.value_or(Puzzle(std::min(setup.size, maxSize)));
}

} // namespace nqueens
