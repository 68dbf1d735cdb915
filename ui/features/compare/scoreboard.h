#pragma once

#include "core/job.h"
#include "features/compare/standing.h"
#include "index/comparison.h"

namespace nqueens {

// The named methods' work for one puzzle. What is not yet known is missing.
struct Scores
{
    // All of size 14, in a few seconds on a slow computer.
    static constexpr Count budget = 30'000'000;

    std::array<std::optional<Effort>, namedMethods.size()> toFirst;
    std::array<std::optional<Effort>, namedMethods.size()> toEnd;

    bool hidesFirst = false;
    bool hidesEnd = false;

    // All of them.
    static Scores measure(const Puzzle &puzzle, Scores known, const Task &task);
    // Without what the race has still to show.
    Scores during(const Standing &standing, int size) const;
    bool isComplete() const { return toEnd.back().has_value(); }
    // With a line of headings first.
    QList<QStringList> table() const;
    // Works out the first that is missing.
    Scores withNext(const Puzzle &puzzle, const Task &task) const;
};

// The queens that methods place on the empty board, size by size.
struct Growth
{
    static constexpr int firstSize = 4;

    struct Curve
    {
        Method method;
        std::vector<Count> placed;
    };

    Until until = Until::FirstSolution;
    std::vector<Curve> curves; // the two rivals', and then the other named methods'

    static Growth measure(const Rivals &rivals, Until until, const Task &task);
};

// Works both out in the background.
class Scoreboard final : public QObject
{
    Q_OBJECT

public:
    // The puzzle is as the searches see it.
    void set(const Puzzle &puzzle, const Rivals &rivals, Until charted);
    // The next set() carries on from here.
    void rest();

    const Scores &scores() const { return m_scores; }
    const Growth &growth() const { return m_growth; }

signals:
    void changed();

private:
    void scoreNext();

    Puzzle m_puzzle;
    std::optional<std::pair<Rivals, Until>> m_charted;
    Scores m_scores;
    Growth m_growth;
    Job m_scoring;
    Job m_charting;
};

} // namespace nqueens
