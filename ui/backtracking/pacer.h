#pragma once

#include "board/square.h"
#include "run/search.h"
#include "show/speed.h"
#include "show/stepspan.h"

namespace nqueens {

// How long each step stays in view. The guided pace gives what is new time to be read, and hurries
// the rest. It depends only on the step, so the window and the exports agree.
class Pacer
{
public:
    // The search must outlive it.
    explicit Pacer(Search &search);

    // Steps a second, apart from those that linger.
    double rateAt(const Step &step, Speed speed) const;
    double secondsAt(const Step &step, Speed speed) const;

    // Whether the guided pace lingers on the next solution.
    static bool awaitsSolution(const Step &step);
    // The step at which it begins to slow down for this solution.
    Step approachTo(const Step &solution) const;

private:
    double secondsOfNovelty(const Step &step) const;
    double secondsOfApproach(const Step &step) const;
    Count approachLength() const;
    Count firstLongRetreat() const;

    Search *m_search;
    double m_length; // estimated, so that it stays the same while the index grows
    // What looking ahead has found, which saves looking again.
    mutable std::optional<Count> m_longRetreat;
    mutable StepSpan m_withoutSolution{1, 0};
    mutable bool m_isSolutionNext = false; // after that span
};

} // namespace nqueens
