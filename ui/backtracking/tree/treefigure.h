#pragma once

#include "backtracking/tree/treelayout.h"
#include "backtracking/tree/treemarks.h"
#include "output/treeoptions.h"

#include <set>

namespace nqueens {

// Beyond it, a place no longer fits a Count.
constexpr int largestSizeWithPlaces = 20;

// Whether no two queens of the node share a column, so that the tree of permutations has it.
bool isPermutation(const TreeNode &node);
// For each node of an outline. Nodes that are not drawn are counted too.
std::vector<std::optional<Count>> numberNodes(const std::vector<TreeNode> &nodes, int size,
                                              TreeNumbers numbers);

// What a legend explains, in its order.
enum class TreeMark : std::uint8_t {
    OnPath,
    Fruitful,
    Barren,
    Solution,
    Waiting,
    Rejected,
    DeadEnd,
    Subtree,
    SolutionCount,
};

// An outline as a textbook draws it.
class TreeFigure
{
public:
    TreeFigure(const Scene &scene, std::vector<TreeNode> nodes,
               std::vector<std::optional<Count>> numbers, TreeNodes look);

    // Around the root, which is at the origin.
    QRectF bounds() const { return m_layout.bounds; }
    double rowHeight() const { return m_rowHeight; }
    const std::vector<TreeNode> &nodes() const { return m_nodes; }
    std::set<TreeMark> marks() const;

    void paint(QPainter &painter) const;
    // The mark as this figure draws it, but small.
    void paintSample(QPainter &painter, TreeMark mark, QPointF at) const;
    QString meaningOf(TreeMark mark) const;

private:
    QString numberOf(std::size_t node) const;
    bool isCross(std::size_t node) const;
    double halfWidthOf(std::size_t node) const;
    double halfHeightOf(std::size_t node) const;
    double stretchOf(std::size_t node) const;
    void paintBoardFrame(QPainter &painter, const QRectF &board, NodeTone tone,
                         bool isSolution) const;
    void paintNode(QPainter &painter, std::size_t node) const;
    void paintTag(QPainter &painter, std::size_t node, const QString &tag) const;

    Scene m_scene;
    std::vector<TreeNode> m_nodes;
    std::vector<std::optional<Count>> m_numbers;
    bool m_hasBoards;
    bool m_isNumbered;
    bool m_isRowImplied;
    double m_boardSide;
    double m_rowHeight;
    TreeLayout m_layout;
};

} // namespace nqueens
