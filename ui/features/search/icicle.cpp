#include "features/search/icicle.h"

#include "core/numbers.h"
#include "show/boardlayout.h"

#include <cmath>

namespace nqueens {
namespace {

constexpr double narrowestOpened = 7; // pixels
constexpr double fewestSteps = 30;
constexpr double markerHeight = 8;

double richness(const TreeNode &node)
{
    return static_cast<double>(node.solutions) / static_cast<double>(node.steps());
}

} // namespace

Icicle::Icicle(Playback &playback, const Appearance &appearance) : NodeView(playback, appearance)
{
    setAccessibleName(tr("Whole search"));
}

StepSpan Icicle::whole() const
{
    return {0, playback().extent().furthest.number() + 1};
}

StepSpan Icicle::span() const
{
    return m_zoom.value_or(StepSpan{0, shownStep() + 1});
}

void Icicle::follow()
{
    if (shownStep() + 1 != whole().last)
        invalidate();
    update();
}

NodeView::Request Icicle::request() const
{
    const StepSpan visible = m_zoom.value_or(whole());
    const double least = visible.length() * narrowestOpened / std::max(1.0, canvas().width());
    return {playback().extent().furthest, {[visible, least](const TreeNode &node) {
                return static_cast<double>(node.steps()) >= least && node.lastStep >= visible.first
                       && node.firstStep <= visible.last;
            }}};
}

void Icicle::outlineChanged(const std::vector<TreeNode> &)
{
    m_rows = 1;
    std::vector<double> all;
    for (const TreeNode &node : nodes()) {
        m_rows = std::max(m_rows, node.depth() + 1);
        if (node.solutions > 0)
            all.push_back(richness(node));
    }
    // A few tiny nodes are far richer than the rest, and would leave everything else pale.
    std::ranges::sort(all);
    m_richest = all.empty() ? 1 : all[all.size() * 4 / 5];
}

double Icicle::xOf(Count step) const
{
    return canvas().left() + std::clamp(span().shareOf(step), -0.01, 1.01) * canvas().width();
}

QRectF Icicle::rectOf(std::size_t node) const
{
    const TreeNode &shown = nodes()[node];
    const double rowHeight = (height() - markerHeight) / m_rows;
    return {xOf(shown.firstStep), markerHeight + shown.depth() * rowHeight,
            xOf(shown.lastStep + 1) - xOf(shown.firstStep), rowHeight};
}

void Icicle::show(double first, double length)
{
    m_zoom = whole().part(first, length);
    invalidate();
}

void Icicle::zoom(double factor, QPointF around)
{
    const double share = (around.x() - canvas().left()) / canvas().width();
    const double length = std::max(fewestSteps, span().length() / (factor * factor));
    show(static_cast<double>(span().stepAt(share)) - share * length, length);
}

void Icicle::fit()
{
    m_zoom.reset();
    invalidate();
}

void Icicle::pan(QPointF pixels)
{
    show(static_cast<double>(span().first) - pixels.x() / canvas().width() * span().length(),
         span().length());
}

void Icicle::open(const TreeNode &node)
{
    const double length = std::max(fewestSteps, 1.1 * static_cast<double>(node.steps()));
    show(static_cast<double>(node.firstStep) + (static_cast<double>(node.steps()) - length) / 2,
         length);
}

void Icicle::reveal(std::size_t node)
{
    if (!rectOf(node).intersects(canvas()))
        show(static_cast<double>(nodes()[node].firstStep) - span().length() / 4, span().length());
}

void Icicle::resizeEvent(QResizeEvent *)
{
    invalidate();
}

void Icicle::paintNodes(QPainter &painter, const Scene &scene) const
{
    const Theme &theme = *scene.theme;
    const double rowHeight = (height() - markerHeight) / m_rows;
    paintNames(painter, scene, m_rows - 1, markerHeight + rowHeight / 2, rowHeight);
    painter.setClipRect(canvas());

    const Step &now = playback().step();
    const QColor barren = blend(theme.mutedText, theme.surface, 0.72);
    for (std::size_t at = 0; at < nodes().size(); ++at) {
        const TreeNode &node = nodes()[at];
        QRectF box = rectOf(at) & canvas();
        if (box.isEmpty())
            continue;
        box.adjust(0, 0, box.width() > 3 ? -1 : 0, -1);
        const double strength = 0.15 + 0.85 * std::min(1.0, richness(node) / m_richest);
        const QColor fill =
            node.solutions == 0 ? barren : blend(theme.solutionSoft, theme.solution, strength);
        // A dead end is also the shorter bar.
        painter.fillRect(node.solutions == 0 ? box.adjusted(0, 0, 0, -box.height() * 0.3) : box,
                         fill);
        if (box.width() > 16 * magnification() && rowHeight > 17) {
            QString label =
                node.depth() > 0 ? scene.narrator().columnLabel(node.square().column) : QString();
            if (box.width() > 130 * magnification())
                label = tr("%1   solutions: %2").arg(label, formatCount(node.solutions)).trimmed();
            painter.setPen(theme.inkOn(fill));
            drawFittedText(
                painter, box.adjusted(1, 0, -1, -box.height() * 0.3), label,
                sizedFont(std::min(12 * magnification(), std::max(12.0, rowHeight * 0.6))));
        }
        if (now.path.startsWith(node.path) && node.depth() > 0) {
            painter.setPen(QPen(theme.text, 2));
            painter.drawRect(box.adjusted(0, 1, 0, 0));
        }
    }

    const double x = xOf(now.number());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(QRectF(x - 1, 0, 2, height()), theme.text);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.text);
    painter.drawPolygon(QPolygonF({{x - 6, 0}, {x + 6, 0}, {x, markerHeight}}));
}

} // namespace nqueens
