#pragma once

#include "base/task.h"
#include "local/attackwatch.h"
#include "local/setup.h"
#include "local/step.h"

#include <memory>

namespace nqueens::local {

// A whole run, kept because it cannot be computed backwards: its steps, and a few of its boards.
// It never changes, so any number of threads can read it.
class Recording
{
public:
    // At either cap the run is cut off, and its last step ends at the limit.
    static constexpr Count mostSteps = 1'000'000;
    static constexpr std::size_t mostKeptQueens = 32'000'000;

    struct Snapshot
    {
        Count number = 0;
        Columns columns;
    };

    // Neighbouring steps, as a chart shows them.
    struct Stretch
    {
        Count first = 0;
        Count mostPairs = 0;
        bool hasRestart = false;
    };

    explicit Recording(const Setup &setup, const Task &task = {});

    const Setup &setup() const { return m_setup; }
    const std::vector<RepairStep> &steps() const { return m_steps; }
    Count lastNumber() const { return m_steps.size() - 1; }
    bool isSolved() const { return m_steps.back().ending == Ending::Solved; }

    // The step that laid out the board which this step works on, and how many restarts led to it.
    Count startOf(Count number) const { return m_starts[restartsBy(number)]; }
    int restartsBy(Count number) const;
    // Of annealing, as it made this step.
    double temperatureAt(Count number) const;
    // The last at or before a step. Every start has one.
    const Snapshot &snapshotFor(Count number) const;
    // All the steps, in at most this many stretches.
    std::vector<Stretch> profile(Count stretches) const;
    // What a step does to the attacked queens, in order. A fresh board has no flips.
    std::span<const Flip> flipsAt(Count number) const;

private:
    Setup m_setup;
    std::vector<RepairStep> m_steps;
    std::vector<Count> m_starts;
    std::vector<Snapshot> m_snapshots;
    std::vector<Flip> m_flips;
    std::vector<std::uint32_t> m_firstFlips{0}; // of each step, and past the last
};

// The board of any step of a recording.
class Replay
{
public:
    explicit Replay(std::shared_ptr<const Recording> recording);

    const Recording &recording() const { return *m_recording; }
    const Board &board() const { return m_board; }
    const Bits &attackedRows() const { return m_attackedRows; }
    Count number() const { return m_number; }
    const RepairStep &step() const { return m_recording->steps()[m_number]; }

    // Past the end, it goes to the end.
    void seek(Count number);

private:
    void toggleAttacked();

    std::shared_ptr<const Recording> m_recording;
    Board m_board;
    Bits m_attackedRows;
    Count m_number = 0;
};

} // namespace nqueens::local
