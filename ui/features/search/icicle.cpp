#include "features/search/icicle.h"

#include <cmath>

namespace nqueens {
namespace {

constexpr double fewestSteps = 30;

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
    return {playback().extent().furthest,
            IciclePainter::rulesFor(m_zoom.value_or(whole()), canvas().width())};
}

void Icicle::outlineChanged(const std::vector<TreeNode> &)
{
    m_painter = IciclePainter(nodes());
}

QRectF Icicle::rectOf(std::size_t node) const
{
    return m_painter.rectOf(nodes()[node], canvas(), span());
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
    paintNames(painter, scene, m_painter.rows() - 1, m_painter.rootLine(canvas()),
               m_painter.rowHeight(canvas()));
    painter.setClipRect(canvas());
    m_painter.paint(painter, canvas(), span(), scene, nodes(), playback().step());
}

} // namespace nqueens
