#include "backtracking/tree/treemarks.h"

#include "backtracking/tree/treelayout.h"
#include "core/numbers.h"
#include "core/text.h"
#include "show/prose.h"

namespace nqueens {
namespace {

using Kind = TreeNode::Kind;

QString shortCount(Count count)
{
    const auto value = static_cast<double>(count);
    if (count < 10'000)
        return formatCount(count);
    //: Thousands, in very little room.
    return value < 1e6 ? Text::tr("%1k").arg(qRound(value / 1e3))
                       : Text::tr("%1M").arg(formatDecimal(qRound(value / 1e5) / 10.0));
}

QPolygonF diamond(QPointF centre, double half, double stretch = 0)
{
    return QPolygonF({{-stretch, -half},
                      {stretch, -half},
                      {half + stretch, 0},
                      {stretch, half},
                      {-stretch, half},
                      {-half - stretch, 0}})
        .translated(centre);
}

void drawCross(QPainter &painter, QPointF centre, double arm, const QPen &pen)
{
    painter.setPen(pen);
    painter.drawLine(centre - QPointF(arm, arm), centre + QPointF(arm, arm));
    painter.drawLine(centre - QPointF(arm, -arm), centre + QPointF(arm, -arm));
}

void drawLabel(QPainter &painter, QPointF centre, double halfWidth, const QString &label,
               double size)
{
    drawFittedText(painter, {centre - QPointF(halfWidth, 8), QSizeF(2 * halfWidth, 16)}, label,
                   sizedFont(size, QFont::DemiBold));
}

} // namespace

NodeShape shapeOf(const TreeNode &node, int size)
{
    if (node.kind == Kind::Rejected)
        return NodeShape::Rejected;
    if (node.depth() == 0)
        return NodeShape::Root;
    if (node.depth() == size && node.solutions > 0)
        return NodeShape::Solution;
    return isClosed(node, size) && node.nodes > 1 ? NodeShape::Subtree : NodeShape::Queen;
}

NodeTone toneOf(const TreeNode &node)
{
    return node.kind == Kind::OnPath    ? NodeTone::OnPath
           : node.kind == Kind::Waiting ? NodeTone::Waiting
           : node.solutions > 0         ? NodeTone::Fruitful
                                        : NodeTone::Barren;
}

bool isClosed(const TreeNode &node, int size)
{
    return node.kind == Kind::Finished && !node.isOpen
           && (node.depth() < size || node.solutions == 0);
}

QPen outlinePen(const Theme &theme, NodeTone tone)
{
    return {tone == NodeTone::OnPath     ? theme.accent
            : tone == NodeTone::Fruitful ? theme.solution
                                         : theme.mutedText,
            tone == NodeTone::Fruitful ? 2 : 1.2,
            tone == NodeTone::Waiting ? Qt::DotLine : Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin};
}

QPen edgePen(const Theme &theme, const TreeNode &child)
{
    if (child.kind == Kind::OnPath)
        return {theme.accent, 2.6};
    const bool isFaint = child.kind == Kind::Waiting || child.kind == Kind::Rejected;
    return {blend(theme.mutedText, theme.surface,
                  theme.isForPaper() ? 0
                  : isFaint          ? 0.65
                                     : 0.3),
            1};
}

void paintNodeMark(QPainter &painter, const Theme &theme, NodeShape shape, NodeTone tone,
                   QPointF at, const QString &label, double stretch)
{
    painter.setPen(outlinePen(theme, tone));
    painter.setBrush(tone == NodeTone::OnPath     ? theme.accent
                     : tone == NodeTone::Fruitful ? theme.solutionSoft
                     : tone == NodeTone::Waiting  ? theme.surface
                                                  : theme.page);
    const bool isTriangle = shape == NodeShape::Subtree;
    const QPointF corner(TreeLayout::nodeRadius + stretch, TreeLayout::nodeRadius);
    if (shape == NodeShape::Root && label.isEmpty())
        painter.drawEllipse(at, 6, 6);
    else if (shape == NodeShape::Solution)
        painter.drawPolygon(diamond(at, TreeLayout::nodeRadius + 2, stretch));
    else if (isTriangle)
        painter.drawPolygon(QPolygonF({{0, -TreeLayout::nodeRadius - 1},
                                       {TreeLayout::nodeRadius + 3, TreeLayout::nodeRadius},
                                       {-TreeLayout::nodeRadius - 3, TreeLayout::nodeRadius}})
                                .translated(at));
    else
        painter.drawRoundedRect(QRectF(at - corner, at + corner), TreeLayout::nodeRadius,
                                TreeLayout::nodeRadius);
    painter.setPen(tone == NodeTone::OnPath    ? theme.onAccent
                   : tone == NodeTone::Waiting ? theme.mutedText
                                               : theme.text);
    drawLabel(painter, at + QPointF(0, isTriangle ? 4.5 : 0), 10 + stretch, label,
              isTriangle ? 11 : 13);
}

void paintRejection(QPainter &painter, const Theme &theme, QPointF at, const QString &label,
                    bool isNow)
{
    drawCross(painter, at - QPointF(0, 6), 4,
              QPen(isNow ? theme.attack : theme.mutedText, isNow ? 3 : 1.4));
    drawLabel(painter, at + QPointF(0, 8), 10, label, 10);
}

void paintOutcome(QPainter &painter, const Theme &theme, Count solutions, QPointF at)
{
    if (solutions == 0) {
        drawCross(painter, at, 3, QPen(theme.mutedText, 1.3));
        return;
    }
    const QString text = shortCount(solutions);
    const QFont font = sizedFont(11, QFont::DemiBold);
    const double left = at.x() - (QFontMetricsF(font).horizontalAdvance(text) + 10) / 2;
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.solution);
    painter.drawPolygon(diamond({left + 4, at.y()}, 4));
    painter.setPen(theme.solution);
    painter.setFont(font);
    painter.drawText(QPointF(left + 10, at.y() + 4), text);
}

bool fillsRowsInOrder(const std::vector<TreeNode> &nodes)
{
    return std::ranges::all_of(nodes, [](const TreeNode &node) {
        return node.depth() == 0 || node.square().row == node.depth() - 1;
    });
}

QString levelName(const Scene &scene, int level, bool isRow)
{
    return isRow ? scene.names().rowName(level) : Text::tr("queen %1").arg(level + 1);
}

QString choiceLabel(const Scene &scene, const TreeNode &node, bool isRowImplied)
{
    if (node.depth() == 0)
        return {};
    const SquareNames names = scene.names();
    if (isRowImplied)
        return names.columnLabel(node.square().column);
    const Square square = node.square();
    if (scene.convention.numbering == Numbering::Chess)
        return names.squareName(square);
    const Square shown = scene.convention.orient(square);
    const int base = scene.convention.base();
    return QString("%1,%2").arg(shown.row + base).arg(shown.column + base);
}

} // namespace nqueens
