#include "backtracking/tree/treefigure.h"

#include "core/text.h"
#include "show/boardcanvas.h"
#include "show/prose.h"

namespace nqueens {
namespace {

using Kind = TreeNode::Kind;
constexpr double digitWidth = 8.4;

// Of a subtree of permutations with so many columns still unused, its root included.
Count permutationNodes(int unused)
{
    return unused == 0 ? 1 : 1 + static_cast<Count>(unused) * permutationNodes(unused - 1);
}

Count placeOf(const TreeNode &node, int size)
{
    Count place = 1;
    Mask unused = columnsBefore(size);
    for (const auto [row, column] : node.queens()) {
        const auto elders = static_cast<Count>(std::popcount(unused & columnsBefore(column)));
        unused &= ~maskOf(column);
        place += 1 + elders * permutationNodes(std::popcount(unused));
    }
    return place;
}

void drawSmallTriangle(QPainter &painter, const Theme &theme, QPointF tip)
{
    painter.setPen(outlinePen(theme, NodeTone::Barren));
    painter.setBrush(theme.page);
    painter.drawPolygon(QPolygonF({{0, 0}, {10, 13}, {-10, 13}}).translated(tip));
}

} // namespace

bool isPermutation(const TreeNode &node)
{
    return node.depth() == 0
           || std::ranges::count(node.queens(), node.square().column, &Square::column) == 1;
}

std::vector<std::optional<Count>> numberNodes(const std::vector<TreeNode> &nodes, int size,
                                              TreeNumbers numbers)
{
    std::vector<std::optional<Count>> result;
    Count visited = 0;
    for (const TreeNode &node : nodes) {
        result.emplace_back();
        if (numbers == TreeNumbers::Place) {
            result.back() = placeOf(node, size);
        } else if (numbers == TreeNumbers::Visit && node.nodes > 0) {
            result.back() = visited;
            visited += node.isOpen ? 1 : node.nodes;
        }
    }
    return result;
}

TreeFigure::TreeFigure(const Scene &scene, std::vector<TreeNode> nodes,
                       std::vector<std::optional<Count>> numbers, TreeNodes look)
    : m_scene(scene), m_nodes(std::move(nodes)), m_numbers(std::move(numbers)),
      m_hasBoards(look == TreeNodes::Boards), m_isNumbered(m_numbers.front().has_value()),
      m_isRowImplied(fillsRowsInOrder(m_nodes)),
      m_boardSide(std::clamp(scene.puzzle.size() * 12, 60, 120)),
      m_rowHeight(m_hasBoards    ? m_boardSide + 52
                  : m_isNumbered ? 76
                                 : 62),
      m_layout(m_nodes, [this](std::size_t node) { return halfWidthOf(node); }, m_rowHeight)
{
    m_layout.bounds.setTop(-halfHeightOf(0) - (m_hasBoards && m_isNumbered ? 18 : 4));
    m_layout.bounds.setBottom(std::ranges::max(m_nodes, {}, &TreeNode::depth).depth() * m_rowHeight
                              + (m_hasBoards ? m_boardSide / 2 : TreeLayout::nodeRadius) + 32);
}

QString TreeFigure::numberOf(std::size_t node) const
{
    return m_numbers[node] ? QString::number(*m_numbers[node]) : QString();
}

// A rejected square that has a number is a node like any other.
bool TreeFigure::isCross(std::size_t node) const
{
    return m_nodes[node].kind == Kind::Rejected && !m_numbers[node];
}

double TreeFigure::stretchOf(std::size_t node) const
{
    const QString label =
        m_isNumbered ? numberOf(node) : choiceLabel(m_scene, m_nodes[node], m_isRowImplied);
    return std::max(0.0, static_cast<double>(label.size()) * digitWidth / 2 - 9);
}

double TreeFigure::halfWidthOf(std::size_t node) const
{
    if (isCross(node))
        return m_isRowImplied ? 9 : 12;
    const TreeNode &shown = m_nodes[node];
    const double forCount = !isClosed(shown, m_scene.puzzle.size()) ? 0
                            : shown.solutions >= 100                ? 26
                                                                    : 18;
    return std::max({forCount, m_hasBoards ? m_boardSide / 2 + 9 : 0,
                     TreeLayout::nodeRadius + 4 + stretchOf(node)});
}

double TreeFigure::halfHeightOf(std::size_t node) const
{
    if (m_hasBoards && !isCross(node))
        return m_boardSide / 2 + 2;
    return node == 0 && !m_isNumbered ? 5 : TreeLayout::nodeRadius;
}

std::set<TreeMark> TreeFigure::marks() const
{
    const int size = m_scene.puzzle.size();
    std::set<TreeMark> marks;
    for (const TreeNode &node : m_nodes) {
        const NodeShape shape = shapeOf(node, size);
        const NodeTone tone = toneOf(node);
        if (shape == NodeShape::Root)
            continue;
        if (shape == NodeShape::Rejected)
            marks.insert(TreeMark::Rejected);
        else if (shape == NodeShape::Solution)
            marks.insert(TreeMark::Solution);
        else if (shape == NodeShape::Queen || m_isNumbered || m_hasBoards)
            marks.insert(tone == NodeTone::OnPath     ? TreeMark::OnPath
                         : tone == NodeTone::Fruitful ? TreeMark::Fruitful
                         : tone == NodeTone::Waiting  ? TreeMark::Waiting
                                                      : TreeMark::Barren);
        if (shape == NodeShape::Subtree)
            marks.insert(TreeMark::Subtree);
        if (isClosed(node, size))
            marks.insert(node.solutions > 0 ? TreeMark::SolutionCount : TreeMark::DeadEnd);
    }
    return marks;
}

QString TreeFigure::meaningOf(TreeMark mark) const
{
    switch (mark) {
    case TreeMark::OnPath:
        return Text::tr("A queen that is on the board");
    case TreeMark::Fruitful:
        return Text::tr("A queen that leads to a solution");
    case TreeMark::Barren:
        return Text::tr("A queen that leads to no solution");
    case TreeMark::Solution:
        return Text::tr("A solution");
    case TreeMark::Waiting:
        return Text::tr("Safe, and still to be tried");
    case TreeMark::Rejected:
        return Text::tr("A rejected square");
    case TreeMark::DeadEnd:
        return Text::tr("A dead end");
    case TreeMark::Subtree:
        return Text::tr("A whole subtree");
    case TreeMark::SolutionCount:
        return Text::tr("The solutions in a subtree");
    }
    return {};
}

void TreeFigure::paintSample(QPainter &painter, TreeMark mark, QPointF at) const
{
    const Theme &theme = *m_scene.theme;
    const bool hasFinishedSolution =
        m_nodes.front().solutions > 1 || std::ranges::any_of(m_nodes, [](const TreeNode &each) {
            return toneOf(each) == NodeTone::Fruitful;
        });
    const auto node = [&](NodeShape shape, NodeTone tone, QPointF centre) {
        if (m_hasBoards)
            paintBoardFrame(painter, {centre - QPointF(9, 9), QSizeF(18, 18)}, tone,
                            shape == NodeShape::Solution);
        else
            paintNodeMark(painter, theme, shape, tone, centre);
    };
    switch (mark) {
    case TreeMark::OnPath:
        return node(NodeShape::Queen, NodeTone::OnPath, at);
    case TreeMark::Fruitful:
        return node(NodeShape::Queen, NodeTone::Fruitful, at);
    case TreeMark::Barren:
        return node(NodeShape::Queen, NodeTone::Barren, at);
    case TreeMark::Solution:
        return node(NodeShape::Solution,
                    hasFinishedSolution ? NodeTone::Fruitful : NodeTone::OnPath, at);
    case TreeMark::Waiting:
        return node(NodeShape::Queen, NodeTone::Waiting, at);
    case TreeMark::Rejected:
        if (m_numbers.front() != Count{1})
            return paintRejection(painter, theme, at + QPointF(0, 6), {});
        node(NodeShape::Queen, NodeTone::Barren, at - QPointF(0, 4));
        return paintRejection(painter, theme, at + QPointF(0, 24), {}, true);
    case TreeMark::DeadEnd:
        node(NodeShape::Queen, NodeTone::Barren, at - QPointF(0, 4));
        return paintOutcome(painter, theme, 0, at + QPointF(0, 17));
    case TreeMark::Subtree:
        if (m_isNumbered || m_hasBoards)
            return drawSmallTriangle(painter, theme, at - QPointF(0, 7));
        return node(NodeShape::Subtree, NodeTone::Barren, at);
    case TreeMark::SolutionCount:
        return paintOutcome(painter, theme, 2, at);
    }
}

void TreeFigure::paintBoardFrame(QPainter &painter, const QRectF &board, NodeTone tone,
                                 bool isSolution) const
{
    QPen pen = outlinePen(*m_scene.theme, tone);
    if (tone == NodeTone::OnPath)
        pen.setWidthF(3.2);
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(board.adjusted(-1.5, -1.5, 1.5, 1.5), 2, 2);
    if (isSolution)
        painter.drawRoundedRect(board.adjusted(-5.5, -5.5, 5.5, 5.5), 5, 5);
}

// Above the node, on the side that its edge leaves free.
void TreeFigure::paintTag(QPainter &painter, std::size_t node, const QString &tag) const
{
    const QPointF at = m_layout.positions[node];
    const bool isOnLeft = node == 0 || m_layout.positions[m_nodes[node].parent].x() >= at.x();
    const double width = halfWidthOf(node) + 4;
    painter.setPen(m_hasBoards ? m_scene.theme->text : m_scene.theme->mutedText);
    drawFittedText(painter,
                   {at.x() + (isOnLeft ? -width - 4 : 4),
                    at.y() - halfHeightOf(node) - (m_hasBoards ? 20 : 15), width, 15},
                   tag, m_hasBoards ? sizedFont(14, QFont::DemiBold) : sizedFont(11),
                   (isOnLeft ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
}

void TreeFigure::paintNode(QPainter &painter, std::size_t node) const
{
    const Theme &theme = *m_scene.theme;
    const TreeNode &shown = m_nodes[node];
    const QPointF at = m_layout.positions[node];
    const QString choice = choiceLabel(m_scene, shown, m_isRowImplied);
    const NodeShape shape = shapeOf(shown, m_scene.puzzle.size());
    if (isCross(node)) {
        paintRejection(painter, theme, at, choice);
        return;
    }

    const bool hasTriangleBelow = shape == NodeShape::Subtree && (m_hasBoards || m_isNumbered);
    if (m_hasBoards) {
        const QRectF board(at - QPointF(m_boardSide, m_boardSide) / 2,
                           QSizeF(m_boardSide, m_boardSide));
        paintQueensOn(painter, board, m_scene, shown.queens());
        paintBoardFrame(painter, board, node == 0 ? NodeTone::Barren : toneOf(shown),
                        shape == NodeShape::Solution);
    } else {
        paintNodeMark(painter, theme, hasTriangleBelow ? NodeShape::Queen : shape, toneOf(shown),
                      at, m_isNumbered ? numberOf(node) : choice, stretchOf(node));
    }
    if (m_isNumbered)
        paintTag(painter, node, m_hasBoards ? numberOf(node) : choice);

    const QPointF foot = at + QPointF(0, halfHeightOf(node));
    if (hasTriangleBelow)
        drawSmallTriangle(painter, theme, foot);
    if (shape == NodeShape::Rejected)
        paintRejection(painter, theme, foot + QPointF(0, 16), {}, true);
    else if (isClosed(shown, m_scene.puzzle.size()))
        paintOutcome(painter, theme, shown.solutions, foot + QPointF(0, hasTriangleBelow ? 22 : 9));
}

void TreeFigure::paint(QPainter &painter) const
{
    for (std::size_t node = 1; node < m_nodes.size(); ++node) {
        const auto parent = static_cast<std::size_t>(m_nodes[node].parent);
        painter.setPen(edgePen(*m_scene.theme, m_nodes[node]));
        painter.drawLine(m_layout.positions[parent] + QPointF(0, halfHeightOf(parent)),
                         m_layout.positions[node] - QPointF(0, halfHeightOf(node)));
    }
    for (std::size_t node = 0; node < m_nodes.size(); ++node)
        paintNode(painter, node);
}

} // namespace nqueens
