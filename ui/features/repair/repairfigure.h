#pragma once

#include "features/repair/repairchart.h"
#include "show/slide.h"

namespace nqueens {

// The pane that a run of local search has in place of a tree: the method's rule, which says what
// the board's numbers mean, over the chart of pairs.
class RunFigures
{
public:
    RunFigures(std::shared_ptr<const local::Recording> run, const Theme &theme);

    Figure at(Count step) const;

private:
    void paint(QPainter &painter, const QRectF &area, Count step) const;

    std::shared_ptr<const local::Recording> m_run;
    std::shared_ptr<const PairsCurve> m_curve;
    const Theme *m_theme;
};

} // namespace nqueens
