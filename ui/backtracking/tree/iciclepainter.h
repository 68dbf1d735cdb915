#pragma once

#include "search/step.h"
#include "search/treenode.h"
#include "show/scene.h"
#include "show/stepspan.h"

namespace nqueens {

// An outline as bars: each node is as wide as its steps, and coloured by how rich in solutions they
// are.
class IciclePainter
{
public:
    // For an outline of the steps in view, down to nodes that are a few units wide.
    static OutlineRules rulesFor(const StepSpan &visible, double width);

    explicit IciclePainter(const std::vector<TreeNode> &nodes = {});

    int rows() const { return m_rows; }
    double rowHeight(const QRectF &canvas) const;
    // The middle of the root's row.
    double rootLine(const QRectF &canvas) const;
    QRectF rectOf(const TreeNode &node, const QRectF &canvas, const StepSpan &span) const;

    void paint(QPainter &painter, const QRectF &canvas, const StepSpan &span, const Scene &scene,
               const std::vector<TreeNode> &nodes, const Step &now) const;

private:
    int m_rows = 1;
    double m_richest = 1;
};

} // namespace nqueens
