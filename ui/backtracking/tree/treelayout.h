#pragma once

#include "search/treenode.h"

#include <QRectF>

namespace nqueens {

// Where the nodes of an outline go: each row on one line, each parent over its children.
struct TreeLayout
{
    static constexpr double nodeRadius = 13;
    static constexpr double rowHeight = 50;

    TreeLayout() = default;
    explicit TreeLayout(const std::vector<TreeNode> &nodes);
    // For nodes of another size than the usual.
    TreeLayout(const std::vector<TreeNode> &nodes,
               const std::function<double(std::size_t node)> &halfWidthOf, double pitch);

    std::vector<QPointF> positions; // The root is at the origin.
    QRectF bounds;
};

} // namespace nqueens
