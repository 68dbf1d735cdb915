#pragma once

#include "search/treenode.h"
#include "show/scene.h"

#include <QPainter>

namespace nqueens {

// In the layout's units. Only what lies in `visible` is drawn. `now` is the step that the outline
// was made for. Nodes name their whole square unless their levels are rows.
void paintTree(QPainter &painter, const QRectF &visible, const Scene &scene,
               const std::vector<TreeNode> &nodes, const std::vector<QPointF> &positions, Count now,
               bool areRows = true);

// The rows' names down a strip. The root is at height `top`. Levels that are not rows count
// the queens.
void paintRowNames(QPainter &painter, const QRectF &strip, const Scene &scene, int rows, double top,
                   double rowHeight, bool areRows = true);

// What a node is, and its counts.
QStringList describeNode(const Scene &scene, const TreeNode &node);
// The same beside its board, in the corner of the area furthest from a point.
void paintNodeCard(QPainter &painter, const QRectF &area, QPointF awayFrom, const Scene &scene,
                   const TreeNode &node);

} // namespace nqueens
