#pragma once

#include "board/convention.h"
#include "count/unpruned.h"
#include "run/search.h"
#include "show/bars.h"
#include "show/figure.h"
#include "show/scene.h"

namespace nqueens {

// The two charts of a search's work, for the pane and for exports.
class Statistics
{
    Q_DECLARE_TR_FUNCTIONS(Statistics)

public:
    // The puzzle is as the search sees it.
    explicit Statistics(const Puzzle &puzzle) : m_puzzle(puzzle), m_unpruned(unprunedNodes(puzzle))
    {}

    const Puzzle &puzzle() const { return m_puzzle; }

    static QString titleOfSavings() { return tr("What pruning saves: nodes, on a log scale"); }
    static QString titleOfDepths() { return tr("Nodes by depth: so far, and in total"); }
    QList<Bar> savings(const Extent &extent) const;
    QList<Bar> depths(const Search &search, const Step &step, Convention convention) const;

    // Both, one above the other.
    Figure figure(const Search &search, const Step &step, const Scene &scene) const;

private:
    Puzzle m_puzzle;
    UnprunedNodes m_unpruned;
};

} // namespace nqueens
