#pragma once

#include "backtracking/statistics.h"
#include "backtracking/tree/treelayout.h"
#include "run/search.h"
#include "show/figure.h"
#include "show/scene.h"

namespace nqueens {

// The outline of a tree at a step. In the layout of a later step, its nodes stay where they are.
Figure treePaneFigure(const Scene &scene, std::vector<TreeNode> outline, Count now,
                      const std::shared_ptr<const TreeLayout> &unfolded = {});

// Makes the panes that a view names, for any step of a search up to a last one.
class PaneFigures
{
public:
    PaneFigures(Search &search, const Scene &scene, View view, const Step &last, const Task &task);

    std::vector<Figure> at(const Step &step) const;

private:
    Figure tree(const Step &step) const;
    Figure code(const Step &step) const;
    Figure wholeTree(const Step &step) const;
    std::vector<TreeNode> unfoldedOutline(const Step &step) const;

    Search &m_search;
    Scene m_scene;
    View m_view;
    const Task &m_task;
    // Of the tree at the last step, if it is unfolded. Each node then stays where it first appears.
    std::shared_ptr<const TreeLayout> m_unfolded;
    std::shared_ptr<const std::vector<TreeNode>> m_whole; // if the view asks for the whole tree
    Statistics m_statistics;
};

} // namespace nqueens
