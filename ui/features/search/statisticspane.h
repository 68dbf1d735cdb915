#pragma once

#include "count/unpruned.h"
#include "widgets/pane.h"

namespace nqueens {

class BarChart;

// What pruning saves, the nodes by depth, and what the counters mean.
class StatisticsPane final : public Pane
{
    Q_OBJECT

public:
    StatisticsPane(Playback &playback, const Appearance &appearance);

protected:
    void refresh() override;

private:
    void showSavings(const Step &furthest);
    void showDepths(const Step &furthest);

    BarChart *m_savings;
    BarChart *m_depths;
    std::optional<Puzzle> m_puzzle; // that the next is for
    UnprunedNodes m_unpruned;
};

} // namespace nqueens
