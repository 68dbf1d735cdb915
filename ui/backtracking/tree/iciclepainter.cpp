#include "backtracking/tree/iciclepainter.h"

#include "core/numbers.h"
#include "core/text.h"
#include "show/prose.h"

namespace nqueens {
namespace {

constexpr double narrowestOpened = 7;
constexpr double markerHeight = 8;

double richness(const TreeNode &node)
{
    return static_cast<double>(node.solutions) / static_cast<double>(node.steps());
}

double xOf(Count step, const QRectF &canvas, const StepSpan &span)
{
    return canvas.left() + std::clamp(span.shareOf(step), -0.01, 1.01) * canvas.width();
}

} // namespace

OutlineRules IciclePainter::rulesFor(const StepSpan &visible, double width)
{
    const double least = visible.length() * narrowestOpened / std::max(1.0, width);
    return {[visible, least](const TreeNode &node) {
        return static_cast<double>(node.steps()) >= least && node.lastStep >= visible.first
               && node.firstStep <= visible.last;
    }};
}

IciclePainter::IciclePainter(const std::vector<TreeNode> &nodes)
{
    std::vector<double> all;
    for (const TreeNode &node : nodes) {
        m_rows = std::max(m_rows, node.depth() + 1);
        if (node.solutions > 0)
            all.push_back(richness(node));
    }
    // A few tiny nodes are far richer than the rest, and would leave everything else pale.
    std::ranges::sort(all);
    m_richest = all.empty() ? 1 : all[all.size() * 4 / 5];
}

double IciclePainter::rowHeight(const QRectF &canvas) const
{
    return (canvas.height() - markerHeight) / m_rows;
}

double IciclePainter::rootLine(const QRectF &canvas) const
{
    return canvas.top() + markerHeight + rowHeight(canvas) / 2;
}

QRectF IciclePainter::rectOf(const TreeNode &node, const QRectF &canvas, const StepSpan &span) const
{
    const double left = xOf(node.firstStep, canvas, span);
    return {left, canvas.top() + markerHeight + node.depth() * rowHeight(canvas),
            xOf(node.lastStep + 1, canvas, span) - left, rowHeight(canvas)};
}

void IciclePainter::paint(QPainter &painter, const QRectF &canvas, const StepSpan &span,
                          const Scene &scene, const std::vector<TreeNode> &nodes,
                          const Step &now) const
{
    const Theme &theme = *scene.theme;
    const QColor barren = blend(theme.mutedText, theme.surface, 0.72);
    for (const TreeNode &node : nodes) {
        QRectF box = rectOf(node, canvas, span) & canvas;
        if (box.isEmpty())
            continue;
        box.adjust(0, 0, box.width() > 3 ? -1 : 0, -1);
        const double strength = 0.15 + 0.85 * std::min(1.0, richness(node) / m_richest);
        const QColor fill =
            node.solutions == 0 ? barren : blend(theme.solutionSoft, theme.solution, strength);
        // A dead end is also the shorter bar.
        painter.fillRect(node.solutions == 0 ? box.adjusted(0, 0, 0, -box.height() * 0.3) : box,
                         fill);
        if (box.width() > 16 && rowHeight(canvas) > 17) {
            QString label =
                node.depth() > 0 ? scene.names().columnLabel(node.square().column) : QString();
            if (box.width() > 130)
                label = Text::tr("%1   solutions: %2")
                            .arg(label, formatCount(node.solutions))
                            .trimmed();
            painter.setPen(theme.inkOn(fill));
            drawFittedText(painter, box.adjusted(1, 0, -1, -box.height() * 0.3), label,
                           sizedFont(12));
        }
        if (now.path.startsWith(node.path) && node.depth() > 0) {
            painter.setPen(QPen(theme.text, 2));
            painter.drawRect(box.adjusted(0, 1, 0, 0));
        }
    }

    const double x = xOf(now.number(), canvas, span);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(QRectF(x - 1, canvas.top(), 2, canvas.height()), theme.text);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.text);
    painter.drawPolygon(
        QPolygonF({{-6, 0}, {6, 0}, {0, markerHeight}}).translated(x, canvas.top()));
}

} // namespace nqueens
