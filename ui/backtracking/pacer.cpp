#include "backtracking/pacer.h"

#include "c64/model.h"
#include "show/clock.h"

#include <cmath>

namespace nqueens {
namespace {

constexpr double secondsToRead = 2.8;
constexpr double secondsToRecognise = 1.2;
constexpr Count solutionsApproached = 3;
constexpr Count solutionsLingeredOn = 100;
constexpr Count stepsLookedAhead = 400;

} // namespace

Pacer::Pacer(Search &search) : m_search(&search), m_length(m_search->extent().steps) {}

double Pacer::rateAt(const Step &step, Speed speed) const
{
    return speed.rateAt(static_cast<double>(step.number()), m_length);
}

double Pacer::secondsAt(const Step &step, Speed speed) const
{
    if (speed.isRealC64()) {
        const std::unique_ptr<Cursor> ahead = m_search->cursor(step);
        ahead->forward();
        return c64Seconds(step, ahead->step(), m_search->puzzle().size());
    }
    if (!speed.isGuided())
        return dwellSeconds(step.event, speed.stepsPerSecond());
    return std::max({1 / rateAt(step, speed), secondsOfNovelty(step), secondsOfApproach(step)});
}

bool Pacer::awaitsSolution(const Step &step)
{
    return step.counters.solutions < solutionsLingeredOn;
}

Step Pacer::approachTo(const Step &solution) const
{
    const std::unique_ptr<Cursor> cursor = m_search->cursor(solution);
    for (Count back = 0;
         solution.counters.solutions <= solutionsApproached && back < approachLength(); ++back)
        cursor->back();
    return cursor->step();
}

double Pacer::secondsOfNovelty(const Step &step) const
{
    const Counters &counters = step.counters;
    const auto ofKind = [](Count nth) {
        return nth == 1 ? secondsToRead : nth == 2 ? secondsToRecognise : 0;
    };
    const Method method = m_search->method();
    const bool isPlayersOwn = step.column == 0 && step.firstChoices() == step.path.count()
                              && step.path.count() < method.opening.count();
    switch (step.event) {
    case Event::Start:
        return secondsToRecognise;
    case Event::Reject:
        return ofKind(counters.tried - counters.placed);
    case Event::Place:
        // With squares struck out, each queen has more to tell.
        return ofKind(method.looksAhead() && counters.placed <= 8 ? (counters.placed + 3) / 4
                                                                  : counters.placed);
    case Event::Backtrack:
        return step.number() == firstLongRetreat() ? secondsToRead : ofKind(counters.backtracks);
    case Event::Remove:
        if (isPlayersOwn)
            return secondsToRead;
        return step.number() - 1 == firstLongRetreat() ? secondsToRecognise
                                                       : ofKind(counters.removed);
    case Event::Solution:
        break;
    }
    return counters.solutions <= solutionsLingeredOn
               ? 3.5 / std::pow(static_cast<double>(counters.solutions), 0.7)
               : 0;
}

Count Pacer::approachLength() const
{
    return std::min(3 * m_search->puzzle().size(), 48);
}

double Pacer::secondsOfApproach(const Step &step) const
{
    const Count number = step.number();
    if (step.counters.solutions >= solutionsApproached)
        return 0;
    StepSpan &known = m_withoutSolution;
    if (number < known.first || number + (m_isSolutionNext ? 0 : approachLength()) > known.last) {
        const std::unique_ptr<Cursor> ahead = m_search->cursor(step);
        known = {number, number};
        m_isSolutionNext = false;
        while (!m_isSolutionNext && known.last < number + stepsLookedAhead) {
            m_isSolutionNext = ahead->forward() && ahead->step().event == Event::Solution;
            known.last += m_isSolutionNext ? 0 : 1;
        }
    }
    if (!m_isSolutionNext || known.last - number >= approachLength())
        return 0;
    const auto length = static_cast<double>(approachLength());
    const double nearness = 1 - static_cast<double>(known.last - number) / length;
    const double longest =
        std::min(0.6, 12 / length) / static_cast<double>(step.counters.solutions + 1);
    return std::max(0.01, longest * nearness * nearness);
}

// The first backtrack that follows another with no queen placed between, so that the search goes
// back a second row.
Count Pacer::firstLongRetreat() const
{
    constexpr Count latest = 5000;
    if (m_longRetreat)
        return *m_longRetreat;
    const std::unique_ptr<Cursor> cursor = m_search->cursor({});
    bool isRetreating = false;
    while (cursor->forward() && cursor->step().number() < latest) {
        const Event event = cursor->step().event;
        if (event == Event::Backtrack && isRetreating)
            return m_longRetreat.emplace(cursor->step().number());
        isRetreating = event == Event::Backtrack || (isRetreating && event != Event::Place);
    }
    return m_longRetreat.emplace(unlimited);
}

} // namespace nqueens
