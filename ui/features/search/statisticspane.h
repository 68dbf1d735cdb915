#pragma once

#include "backtracking/playback.h"
#include "backtracking/statistics.h"
#include "features/search/searchpane.h"
#include "widgets/appearance.h"

namespace nqueens {

class BarChart;

// What pruning saves, the nodes by depth, and what the counters mean.
class StatisticsPane final : public SearchPane
{
    Q_OBJECT

public:
    StatisticsPane(Playback &playback, const Appearance &appearance);

protected:
    void refresh() override;

private:
    BarChart *m_savings;
    BarChart *m_depths;
    Statistics m_statistics{Puzzle(1)};
};

} // namespace nqueens
