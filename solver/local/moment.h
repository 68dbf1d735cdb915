#pragma once

#include "local/sight.h"

#include <mutex>

namespace nqueens::local {

// Lets any number of threads look at a recording's boards. The first look sets up a board, which
// takes a while if it is large.
class Viewer
{
public:
    explicit Viewer(std::shared_ptr<const Recording> recording) : m_recording(std::move(recording))
    {}

    const std::shared_ptr<const Recording> &recording() const { return m_recording; }

    template <typename Look>
    auto lookAt(Count number, Look look)
    {
        const std::scoped_lock lock(m_mutex);
        if (!m_replay)
            m_replay.emplace(m_recording);
        m_replay->seek(number);
        return look(*m_replay);
    }
    // The last one is kept, since every frame of a move asks for it again, and the next follows
    // from it.
    std::shared_ptr<const Sight> sight(Count number, const Patch &patch);

private:
    const std::shared_ptr<const Recording> m_recording;
    std::mutex m_mutex;
    std::optional<Replay> m_replay;
    std::shared_ptr<const Sight> m_sight;
};

// A step with its reasons, so that a view works out no rule of its own.
class Moment
{
public:
    Moment(std::shared_ptr<Viewer> viewer, Count stepNumber);

    const Recording &recording() const { return *m_viewer->recording(); }
    const Setup &setup() const { return recording().setup(); }
    Patch wholeBoard() const { return {{}, setup().size}; }
    std::shared_ptr<const Sight> sight(const Patch &patch) const;
    Columns columns() const;
    Square queen(int row) const;

    Count number;
    RepairStep step;
    RepairStep previous; // At the start, the start again.
    int restarts;
    // On the queen's two squares.
    int attacksOnOrigin = 0;
    int attacksOnTarget = 0;
    // Of annealing: now, and that it makes this step's move.
    double temperature = 0;
    double chance = 1;
    // Beside a move of the user's: the fewest pairs of any move if the method is hill climbing,
    // and else the fewest attacks in the row.
    Count bestOnOffer = 0;
    std::vector<Square> bestMoves; // that hill climbing had on offer then

private:
    std::shared_ptr<Viewer> m_viewer;
};

} // namespace nqueens::local
