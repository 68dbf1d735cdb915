#include "local/recording.h"

#include "local/run.h"

#include <algorithm>

namespace nqueens::local {
namespace {

// Setting up a board costs about as much as a move for each of its queens.
Count snapshotInterval(int size)
{
    return std::max(4096, size);
}

} // namespace

Recording::Recording(const Setup &setup, const Task &task) : m_setup(setup)
{
    Run run(setup, task);
    const Board &board = run.board();
    std::optional<AttackWatch> watch;
    bool hasRoom = true;
    do {
        const RepairStep &step = m_steps.emplace_back(run.step());
        if (step.isFreshBoard()) {
            m_starts.push_back(run.number());
            watch.emplace(board);
        } else if (step.event == RepairEvent::Move && watch) {
            watch->follow(step, m_flips);
        }
        m_firstFlips.push_back(static_cast<std::uint32_t>(m_flips.size()));
        if (step.isFreshBoard()
            || run.number() - m_snapshots.back().number >= snapshotInterval(setup.size))
            m_snapshots.push_back({run.number(), board.columns()});
        hasRoom =
            run.number() < mostSteps && (m_snapshots.size() + 1) * setup.size <= mostKeptQueens;
    } while (hasRoom && run.forward());

    if (m_steps.back().ending == Ending::None)
        m_steps.back().ending = Ending::Limit;
}

std::span<const Flip> Recording::flipsAt(Count number) const
{
    return {m_flips.data() + m_firstFlips[number], m_flips.data() + m_firstFlips[number + 1]};
}

int Recording::restartsBy(Count number) const
{
    return static_cast<int>(std::ranges::upper_bound(m_starts, number) - m_starts.begin()) - 1;
}

double Recording::temperatureAt(Count number) const
{
    return m_setup.temperature(std::max<Count>(1, number - startOf(number)) - 1);
}

const Recording::Snapshot &Recording::snapshotFor(Count number) const
{
    return *std::prev(std::ranges::upper_bound(m_snapshots, number, {}, &Snapshot::number));
}

std::vector<Recording::Stretch> Recording::profile(Count stretches) const
{
    const Count length = (m_steps.size() + stretches - 1) / stretches;
    std::vector<Stretch> all;
    for (Count first = 0; first < m_steps.size(); first += length) {
        Stretch &stretch = all.emplace_back(Stretch{.first = first});
        for (const RepairStep &step :
             std::span(m_steps).subspan(first, std::min<Count>(length, m_steps.size() - first))) {
            stretch.mostPairs = std::max(stretch.mostPairs, step.pairs);
            stretch.hasRestart |= step.event == RepairEvent::Restart;
        }
    }
    return all;
}

Replay::Replay(std::shared_ptr<const Recording> recording)
    : m_recording(std::move(recording)), m_board(m_recording->snapshotFor(0).columns),
      m_attackedRows(attackedRowsOf(m_board))
{}

// The same makes a step's flips and takes them back.
void Replay::toggleAttacked()
{
    for (const Flip &flip : m_recording->flipsAt(m_number)) {
        if (m_attackedRows.has(flip.queen.row))
            m_attackedRows.remove(flip.queen.row);
        else
            m_attackedRows.add(flip.queen.row);
    }
}

void Replay::seek(Count number)
{
    const Recording &recording = *m_recording;
    number = std::min(number, recording.lastNumber());
    const Recording::Snapshot &snapshot = recording.snapshotFor(number);
    const Count distance = std::max(number, m_number) - std::min(number, m_number);
    if (recording.startOf(number) != recording.startOf(m_number)
        || distance > number - snapshot.number + m_board.size()) {
        m_board = Board(snapshot.columns);
        m_attackedRows = attackedRowsOf(m_board);
        m_number = snapshot.number;
    }
    while (m_number < number) {
        ++m_number;
        if (step().event == RepairEvent::Move)
            m_board.move(step().target());
        toggleAttacked();
    }
    for (; m_number > number; --m_number) {
        if (step().event == RepairEvent::Move)
            m_board.move(step().origin());
        toggleAttacked();
    }
}

} // namespace nqueens::local
