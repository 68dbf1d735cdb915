#pragma once

#include "backtracking/playback.h"
#include "board/symmetry.h"
#include "index/census.h"

namespace nqueens {

// The solutions of the playback's puzzle that pass a filter, as a list with positions from 0.
// It holds only the page in view, and finds the rest when asked.
class SolutionBrowser final : public QObject
{
    Q_OBJECT

public:
    struct Entry
    {
        Queens queens;
        std::optional<Count> number; // in the whole search, if that has got so far

        bool operator==(const Entry &) const = default;
    };

    // Squares are as the search sees them.
    struct Filter
    {
        std::set<Square> queens;
        Sieve sieve = {};

        bool isEmpty() const { return *this == Filter{}; }
        bool operator==(const Filter &) const = default;
    };

    explicit SolutionBrowser(Playback &playback, QObject *parent = nullptr);

    const Filter &filter() const { return m_filter; }
    void setFilter(const Filter &filter);
    // The puzzle with the filter's queens given; it may have conflicts.
    Puzzle filteredPuzzle() const;
    // Null when those queens conflict.
    const std::shared_ptr<Index> &index() const { return m_index; }
    bool offersClasses() const;
    bool offersSymmetric() const;
    bool isWithinReach() const;

    void setCountsSquares(bool counts);
    std::optional<SquareUse> squareUse() const;

    Count count() const;
    bool isComplete() const;
    // The work that is still adding to the count, if any.
    const Job *counting() const;
    // Beyond reach, solutions are looked for only on demand, and that can be stopped.
    void stopLooking();
    void lookFurther();

    void setVisibleRange(Count first, Count length);
    std::optional<Entry> entry(Count position) const;

signals:
    void listReplaced();
    void changed();

private:
    void buildNumbers();
    void replaceList();
    void startCensus();
    void refresh();
    void fetchPage();

    Playback &m_playback;
    Filter m_filter;
    bool m_countsSquares = false;
    bool m_isStopped = false;
    std::shared_ptr<Index> m_index;
    std::shared_ptr<Census> m_census;

    Count m_visibleFirst = 0;
    Count m_visibleLength = 0;
    Count m_pageFirst = 0;
    std::vector<Entry> m_page;

    Job m_numbering;
    Job m_indexing;
    Job m_censusTaking;
    Job m_paging;
};

// The number of a solution in the index's search, if the index has got so far. `nearby` is a step
// shortly before it, and becomes this solution's.
std::optional<Count> solutionNumber(Index &index, const Queens &solution, Step &nearby,
                                    const Task &task);

// As people see it turned or mirrored.
Queens imageOf(const Queens &solution, Symmetry symmetry, Convention convention);

// Row by row, in whatever order its search placed the queens.
Queens solutionOf(const Position &position);

} // namespace nqueens
