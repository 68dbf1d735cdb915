#include "backtracking/tree/treepainter.h"

#include "backtracking/tree/treelayout.h"
#include "backtracking/tree/treemarks.h"
#include "core/numbers.h"
#include "core/text.h"
#include "show/boardcanvas.h"
#include "show/prose.h"

namespace nqueens {
namespace {

using Kind = TreeNode::Kind;

void paintNode(QPainter &painter, const Scene &scene, const TreeNode &node, QPointF at,
               const QString &label, Count now)
{
    const int size = scene.puzzle.size();
    if (node.kind == Kind::Rejected)
        paintRejection(painter, *scene.theme, at, label, node.firstStep == now);
    else
        paintNodeMark(painter, *scene.theme, shapeOf(node, size), toneOf(node), at, label);
    if (isClosed(node, size))
        paintOutcome(painter, *scene.theme, node.solutions,
                     at + QPointF(0, TreeLayout::nodeRadius + 9));
}

} // namespace

void paintTree(QPainter &painter, const QRectF &visible, const Scene &scene,
               const std::vector<TreeNode> &nodes, const std::vector<QPointF> &positions, Count now,
               bool areRows)
{
    const Theme &theme = *scene.theme;
    const QRectF reach = visible.adjusted(-3 * TreeLayout::nodeRadius, -3 * TreeLayout::nodeRadius,
                                          3 * TreeLayout::nodeRadius, 3 * TreeLayout::nodeRadius);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const bool drawsPath : {false, true}) {
        for (std::size_t at = 1; at < nodes.size(); ++at) {
            const TreeNode &node = nodes[at];
            const QLineF edge(
                positions[node.parent]
                    + QPointF(0, nodes[node.parent].depth() == 0 ? 5 : TreeLayout::nodeRadius),
                positions[at] - QPointF(0, TreeLayout::nodeRadius));
            if ((node.kind == Kind::OnPath) != drawsPath
                || !reach.intersects(
                    QRectF(edge.p1(), edge.p2()).normalized().adjusted(-1, -1, 1, 1)))
                continue;
            painter.setPen(edgePen(theme, node));
            painter.drawLine(edge);
        }
    }
    const bool isRowImplied = areRows && fillsRowsInOrder(nodes);
    for (std::size_t at = 0; at < nodes.size(); ++at) {
        if (reach.contains(positions[at]))
            paintNode(painter, scene, nodes[at], positions[at],
                      choiceLabel(scene, nodes[at], isRowImplied), now);
    }
}

void paintRowNames(QPainter &painter, const QRectF &strip, const Scene &scene, int rows, double top,
                   double rowHeight, bool areRows)
{
    const int stride = static_cast<int>(13 / rowHeight) + 1;
    painter.setPen(scene.theme->mutedText);
    for (int row = 0; row < rows; row += stride) {
        const QRectF line(strip.left(), top + (row + 1) * rowHeight - 8, strip.width() - 4, 16);
        if (strip.intersects(line))
            drawFittedText(painter, line, levelName(scene, row, areRows), sizedFont(12),
                           Qt::AlignLeft | Qt::AlignVCenter);
    }
}

QStringList describeNode(const Scene &scene, const TreeNode &node)
{
    QStringList lines(node.depth() == 0 ? Text::tr("The whole search")
                                        : scene.names().squareTitle(node.square()));
    if (node.kind == Kind::Waiting)
        return lines << Text::tr("Safe, and still to be tried");
    if (node.kind == Kind::Rejected)
        return lines << Text::tr("Rejected at step %1").arg(formatCount(node.firstStep));
    return lines << Text::tr("From step %1").arg(formatCount(node.firstStep))
                 << (node.kind == Kind::OnPath ? Text::tr("Nodes so far: %1")
                                               : Text::tr("Nodes: %1"))
                        .arg(formatCount(node.nodes))
                 << (node.kind == Kind::OnPath ? Text::tr("Solutions so far: %1")
                                               : Text::tr("Solutions: %1"))
                        .arg(formatCount(node.solutions));
}

void paintNodeCard(QPainter &painter, const QRectF &area, QPointF awayFrom, const Scene &scene,
                   const TreeNode &node)
{
    constexpr double padding = 8;
    constexpr double side = 96;
    const Theme &theme = *scene.theme;
    const QStringList lines = describeNode(scene, node);
    double textWidth = 0;
    for (const QString &line : lines)
        textWidth = std::max(textWidth,
                             QFontMetricsF(sizedFont(12, QFont::DemiBold)).horizontalAdvance(line));
    QRectF card(area.topLeft(), QSizeF(side + textWidth + 3 * padding, side + 2 * padding));
    if (awayFrom.x() < area.center().x())
        card.moveRight(area.right() - 1);
    if (awayFrom.y() < area.center().y())
        card.moveBottom(area.bottom() - 1);
    card.moveTopLeft(card.topLeft().toPoint());

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.mutedText, 1));
    painter.setBrush(theme.surface);
    painter.drawRoundedRect(card.adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    paintQueensOn(painter, {card.topLeft() + QPointF(padding, padding), QSizeF(side, side)}, scene,
                  node.queens());
    for (int at = 0; at < lines.size(); ++at) {
        painter.setPen(at == 0 ? theme.text : theme.mutedText);
        painter.setFont(sizedFont(12, at == 0 ? QFont::DemiBold : QFont::Normal));
        painter.drawText(card.topLeft() + QPointF(side + 2 * padding, padding + 14 + 19 * at),
                         lines[at]);
    }
}

} // namespace nqueens
