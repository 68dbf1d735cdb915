#pragma once

#include "search/treenode.h"
#include "show/scene.h"

#include <QPainter>

// The marks that every drawing of a tree is made of, in the units of a TreeLayout.
namespace nqueens {

enum class NodeShape : std::uint8_t { Root, Queen, Solution, Subtree, Rejected };
enum class NodeTone : std::uint8_t { OnPath, Fruitful, Barren, Waiting };

NodeShape shapeOf(const TreeNode &node, int size);
NodeTone toneOf(const TreeNode &node);
// A finished node whose children are not drawn. Its outcome stands under it.
bool isClosed(const TreeNode &node, int size);

QPen outlinePen(const Theme &theme, NodeTone tone);
QPen edgePen(const Theme &theme, const TreeNode &child);
// `stretch` widens the shape on both sides, for a long label.
void paintNodeMark(QPainter &painter, const Theme &theme, NodeShape shape, NodeTone tone,
                   QPointF at, const QString &label = {}, double stretch = 0);
void paintRejection(QPainter &painter, const Theme &theme, QPointF at, const QString &label,
                    bool isNow = false);
// A cross for a dead end, or a diamond and the number of solutions.
void paintOutcome(QPainter &painter, const Theme &theme, Count solutions, QPointF at);

// Whether each level of the tree is one row, counted from the top.
bool fillsRowsInOrder(const std::vector<TreeNode> &nodes);
// From 0: a row's name, or else which queen is placed there.
QString levelName(const Scene &scene, int level, bool isRow);
// A node's column or, where its level does not tell its row, its square.
QString choiceLabel(const Scene &scene, const TreeNode &node, bool isRowImplied);

} // namespace nqueens
