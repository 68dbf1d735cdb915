#include "features/compare/scoreboard.h"

#include "backtracking/methodnarrator.h"
#include "board/solvability.h"
#include "core/numbers.h"

#include "core/text.h"
#include <QDeadlineTimer>

namespace nqueens {
namespace {

// Up to these sizes, a whole chart is measured in a moment.
constexpr int lastSizeToFirst = 24;
constexpr int lastSizeToEnd = 12;
constexpr int msPerUpdate = 100;

QString cellOf(const std::optional<Effort> &effort, Count Counters::*counter)
{
    if (!effort)
        return "…";
    const QString number = formatCount(effort->counters.*counter);
    //: In a table of counts, for a search that was stopped.
    return effort->isStopped ? Text::tr("more than %1").arg(number) : number;
}

} // namespace

QList<QStringList> Scores::table() const
{
    QList<QStringList> lines{{Text::tr("Method"), Text::tr("Placed to the first"),
                              Text::tr("Placed in all"), Text::tr("Tried in all")}};
    for (std::size_t at = 0; at < namedMethods.size(); ++at) {
        const std::optional<Effort> &first = toFirst[at];
        const bool hasNone = first && !first->isStopped && first->counters.solutions == 0;
        lines << QStringList{MethodNarrator::name(namedMethods[at].method),
                             hidesFirst ? "?"
                             : hasNone  ? Text::tr("no solution")
                                        : cellOf(first, &Counters::placed),
                             hidesEnd ? "?" : cellOf(toEnd[at], &Counters::placed),
                             hidesEnd ? "?" : cellOf(toEnd[at], &Counters::tried)};
    }
    return lines;
}

Scores Scores::measure(const Puzzle &puzzle, Scores known, const Task &task)
{
    while (!known.isComplete())
        known = known.withNext(puzzle, task);
    return known;
}

Scores Scores::during(const Standing &standing, int size) const
{
    Scores shown = *this;
    shown.hidesFirst = !standing.reveals(Until::FirstSolution, size);
    shown.hidesEnd = !standing.reveals(Until::End, size);
    return shown;
}

Scores Scores::withNext(const Puzzle &puzzle, const Task &task) const
{
    Scores more = *this;
    const Until until = toFirst.back() ? Until::End : Until::FirstSolution;
    auto &efforts = until == Until::End ? more.toEnd : more.toFirst;
    const auto missing = std::ranges::find_if(efforts, [](const auto &effort) { return !effort; });
    if (until == Until::FirstSolution && hasEmptyLine(puzzle))
        efforts.fill(Effort{});
    else if (missing != efforts.end())
        *missing = measureEffort(puzzle, namedMethods[missing - efforts.begin()].method, until,
                                 budget, task);
    return more;
}

Growth Growth::measure(const Rivals &rivals, Until until, const Task &task)
{
    Growth growth{until, {{rivals[0]}, {rivals[1]}}};
    for (const NamedMethod &named : namedMethods) {
        if (std::ranges::count(rivals, named.method) == 0)
            growth.curves.push_back({named.method});
    }
    for (Curve &curve : growth.curves) {
        for (int size = firstSize; size <= (until == Until::End ? lastSizeToEnd : lastSizeToFirst);
             ++size) {
            task.throwIfCancelled();
            curve.placed.push_back(
                measureEffort(Puzzle(size), curve.method, until, unlimited, task.quiet())
                    .counters.placed);
        }
    }
    return growth;
}

void Scoreboard::set(const Puzzle &puzzle, const Rivals &rivals, Until charted)
{
    if (std::exchange(m_puzzle, puzzle) != puzzle) {
        m_scores = {};
        m_scoring.cancel();
        emit changed();
    }
    if (!m_scoring.isRunning())
        scoreNext();
    if (const std::pair wanted(rivals, charted); std::exchange(m_charted, wanted) != wanted) {
        m_growth = {charted};
        m_charting.start([=](const Task &task) { return Growth::measure(rivals, charted, task); },
                         [this](const Growth &growth) {
                             m_growth = growth;
                             emit changed();
                         });
        emit changed();
    }
}

void Scoreboard::rest()
{
    m_scoring.cancel();
    if (m_charting.isRunning())
        m_charted.reset();
    m_charting.cancel();
}

void Scoreboard::scoreNext()
{
    if (m_scores.isComplete())
        return;
    m_scoring.start(
        [scores = m_scores, puzzle = m_puzzle](const Task &task) mutable {
            for (const QDeadlineTimer due(msPerUpdate); !scores.isComplete() && !due.hasExpired();)
                scores = scores.withNext(puzzle, task);
            return scores;
        },
        [this](const Scores &scores) {
            m_scores = scores;
            scoreNext();
            emit changed();
        },
        Job::backgroundThreads());
}

} // namespace nqueens
