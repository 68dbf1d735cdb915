#pragma once

#include "backtracking/tree/treelayout.h"
#include "features/repair/repairfigure.h"
#include "show/slide.h"

namespace nqueens {

// Makes the panes that a view names, for any step of a search up to a last one.
class PaneFigures
{
public:
    PaneFigures(Search &search, const Scene &scene, View view, const Step &last, const Task &task);

    std::vector<Figure> at(const Step &step) const;

private:
    Figure tree(const Step &step) const;
    Figure code(const Step &step) const;
    Figure counters(const Step &step) const;
    std::vector<TreeNode> unfoldedOutline(const Step &step) const;

    Search &m_search;
    Scene m_scene;
    View m_view;
    const Task &m_task;
    // Of the tree at the last step, if it is unfolded. Each node then stays where it first appears.
    std::shared_ptr<const TreeLayout> m_unfolded;
    std::optional<RunFigures> m_run;
};

// What the Solutions page begins with: all solutions, or the first of each symmetry class.
Figure solutionsFigure(Index &index, const Scene &scene, bool isFundamental, const Task &task);

// In a frame, under its title.
void paintPane(QPainter &painter, const QRectF &area, const Theme &theme, const Figure &pane);

} // namespace nqueens
