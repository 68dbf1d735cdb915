#include "backtracking/tree/treelayout.h"

#include <utility>

namespace nqueens {
namespace {

struct RowSpan
{
    double left = 0;
    double right = 0;
};

// A subtree's extent in each of its rows, from its own root.
using Contour = std::vector<RowSpan>;

double usualHalfWidth(const TreeNode &node)
{
    if (node.kind == TreeNode::Kind::Rejected)
        return 11;
    const bool hasCount = node.kind == TreeNode::Kind::Finished && !node.isOpen;
    return hasCount && node.solutions >= 100 ? 26 : hasCount ? 19 : 17;
}

// Puts a subtree as close to the right of its elder siblings as every row allows.
double pushAgainst(Contour &elders, const Contour &next)
{
    double shift = 0;
    for (std::size_t row = 0; row < std::min(elders.size(), next.size()); ++row)
        shift = std::max(shift, elders[row].right - next[row].left);
    for (std::size_t row = 0; row < next.size(); ++row) {
        if (row == elders.size())
            elders.push_back({next[row].left + shift, 0});
        elders[row].right = next[row].right + shift;
    }
    return shift;
}

} // namespace

TreeLayout::TreeLayout(const std::vector<TreeNode> &nodes)
    : TreeLayout(nodes, [&](std::size_t node) { return usualHalfWidth(nodes[node]); }, rowHeight)
{}

TreeLayout::TreeLayout(const std::vector<TreeNode> &nodes,
                       const std::function<double(std::size_t node)> &halfWidthOf, double pitch)
    : positions(nodes.size())
{
    std::vector<std::vector<std::size_t>> children(nodes.size());
    for (std::size_t at = 1; at < nodes.size(); ++at)
        children[nodes[at].parent].push_back(at);

    // Children come after their parents, so going backwards finds every child's contour ready.
    std::vector<Contour> contours(nodes.size());
    for (std::size_t at = nodes.size(); at-- > 0;) {
        Contour below;
        for (const std::size_t child : children[at])
            positions[child].setX(pushAgainst(below, std::exchange(contours[child], {})));
        const double middle = children[at].empty() ? 0 : positions[children[at].back()].x() / 2;
        for (const std::size_t child : children[at])
            positions[child].rx() -= middle;
        contours[at] = {{-halfWidthOf(at), halfWidthOf(at)}};
        for (const RowSpan &row : below)
            contours[at].push_back({row.left - middle, row.right - middle});
    }

    for (std::size_t at = 0; at < nodes.size(); ++at) {
        if (at > 0)
            positions[at] += positions[nodes[at].parent] + QPointF(0, pitch);
        const double half = halfWidthOf(at);
        bounds |=
            QRectF(positions[at] - QPointF(half, nodeRadius + 2), QSizeF(2 * half, pitch - 6));
    }
}

} // namespace nqueens
