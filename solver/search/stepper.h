#pragma once

#include "search/step.h"

namespace nqueens {

// The backtracking search, one event at a time. It keeps no history: the step before follows from
// the state just as the step after does.
class Stepper
{
public:
    explicit Stepper(const Puzzle &puzzle, const Step &step = {});

    const Step &step() const { return m_step; }

    // Both return false, and stay put, at their end of the search.
    bool forward();
    bool back();

    // The last step of the subtree that the current step enters, given that subtree's tally.
    Step endOfSubtree(const Tally &tally) const;
    void leap(const Tally &tally) { m_step = endOfSubtree(tally); }

private:
    bool isSafe(int column) const;
    void pushQueen(int column);
    void show(Event event, int column = 0);
    void tryFrom(int column);
    void removeQueen();
    void returnToBefore(int column);

    int m_size;
    RowMasks m_candidates{};
    RowMasks m_open;
    std::array<Attacks, maxSize + 1> m_attacks{};
    Step m_step;
};

} // namespace nqueens
