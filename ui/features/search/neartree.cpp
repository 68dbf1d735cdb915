#include "features/search/neartree.h"

#include "backtracking/tree/treepainter.h"

#include <cmath>
#include <map>

namespace nqueens {
namespace {

constexpr int glideMs = 180;
constexpr double leastReadableScale = 0.78;
constexpr double mostFittedScale = 1.5;
// A pane can be narrower than the names of its rows. Not 0, since positions are divided by it.
constexpr double scaleWithNoRoom = 0.01;
constexpr double margin = 24;

} // namespace

NearTree::NearTree(Playback &playback, const Appearance &appearance)
    : NodeView(playback, appearance)
{
    setAccessibleName(tr("Search tree"));
    m_glide.setStartValue(0.0);
    m_glide.setEndValue(1.0);
    m_glide.setDuration(glideMs);
    m_glide.setEasingCurve(QEasingCurve::OutCubic);
    connect(&m_glide, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&playback, &Playback::searchChanged, this, [this] { m_opened.clear(); });
}

void NearTree::setDetail(bool isUnfolded, bool showsRejected)
{
    m_isUnfolded = isUnfolded;
    m_showsRejected = showsRejected;
}

NodeView::Request NearTree::request() const
{
    const auto opens = [all = m_isUnfolded, opened = m_opened](const TreeNode &node) {
        return all || node.kind == TreeNode::Kind::OnPath || opened.contains(node.path);
    };
    return {playback().step(), {opens, m_showsRejected, !m_isUnfolded}};
}

double NearTree::blendFraction() const
{
    return m_glide.state() == QVariantAnimation::Running ? m_glide.currentValue().toDouble() : 1;
}

NearTree::Camera NearTree::camera() const
{
    const double fraction = blendFraction();
    return {m_oldCamera.origin + (m_camera.origin - m_oldCamera.origin) * fraction,
            std::lerp(m_oldCamera.scale, m_camera.scale, fraction)};
}

QPointF NearTree::positionOf(std::size_t node) const
{
    return m_oldPositions[node]
           + (m_layout.positions[node] - m_oldPositions[node]) * blendFraction();
}

QRectF NearTree::rectOf(std::size_t node) const
{
    const auto [origin, scale] = camera();
    const double half = TreeLayout::nodeRadius + 3;
    const QPointF corner =
        QPointF(nodes()[node].kind == TreeNode::Kind::Rejected ? 10 : half, half) * scale;
    const QPointF centre = origin + positionOf(node) * scale;
    return {centre - corner, centre + corner};
}

void NearTree::outlineChanged(const std::vector<TreeNode> &before)
{
    std::map<Path, QPointF> known;
    for (std::size_t at = 0; at < before.size(); ++at)
        known[before[at].path] = positionOf(at);
    m_oldCamera = camera();
    m_layout = TreeLayout(nodes());
    m_oldPositions.assign(nodes().size(), {});
    for (std::size_t at = 1; at < nodes().size(); ++at) {
        const auto found = known.find(nodes()[at].path);
        const int parent = nodes()[at].parent;
        m_oldPositions[at] = found != known.end() ? found->second
                                                  : m_oldPositions[parent] + m_layout.positions[at]
                                                        - m_layout.positions[parent];
    }
    follow();

    const PlaybackOptions &options = playback().options();
    const bool isTooFast = playback().isPlaying() && animationSeconds(playback().rate()) == 0;
    m_glide.stop();
    if (options.isAnimated && !isTooFast && !before.empty() && isVisible())
        m_glide.start();
}

// Room for every row keeps the scale from changing with each step.
QRectF NearTree::roomNeeded() const
{
    QRectF bounds = m_layout.bounds;
    bounds.setHeight(std::max(bounds.height(), (std::min(playback().puzzle().size(), 8) + 0.9)
                                                   * TreeLayout::rowHeight));
    return bounds;
}

NearTree::Camera NearTree::fittingCamera(double leastScale) const
{
    const QRectF bounds = roomNeeded();
    const QRectF area = canvas();
    const double scale = std::clamp(
        std::min(area.width() / std::max(1.0, bounds.width()), area.height() / bounds.height()),
        std::max(leastScale, scaleWithNoRoom), mostFittedScale);
    return {{area.center().x() - bounds.center().x() * scale, -bounds.top() * scale}, scale};
}

void NearTree::bringIntoView(QPointF position)
{
    const QRectF inner =
        canvas().adjusted(margin, std::min(position.y(), margin), -margin, -margin);
    const QPointF at = m_camera.origin + position * m_camera.scale;
    m_camera.origin += QPointF(std::max(inner.left(), std::min(at.x(), inner.right())),
                               std::max(inner.top(), std::min(at.y(), inner.bottom())))
                       - at;
}

void NearTree::follow()
{
    if (m_isFitting)
        m_camera = fittingCamera(m_isUnfolded ? 0.1 : leastReadableScale);
    const bool isNewStep = std::exchange(m_followedStep, shownStep()) != shownStep();
    const auto last = std::ranges::find(nodes().rbegin(), nodes().rend(), TreeNode::Kind::OnPath,
                                        &TreeNode::kind);
    if (last == nodes().rend() || !(m_isFitting || isNewStep || playback().isPlaying()))
        return;

    // The row being tried hangs under the last node on the path.
    const auto parent = static_cast<int>(nodes().rend() - last) - 1;
    QPointF focus =
        m_layout.positions[parent] + QPointF(0, last->isOpen ? TreeLayout::rowHeight : 0);
    if (m_isFitting && m_layout.bounds.width() * m_camera.scale > canvas().width() + 1)
        m_camera.origin.setX(canvas().center().x() - focus.x() * m_camera.scale);
    for (std::size_t at = parent; at < nodes().size(); ++at) {
        if (nodes()[at].parent == parent && nodes()[at].kind != TreeNode::Kind::Waiting)
            focus = m_layout.positions[at];
    }
    bringIntoView(focus);
}

// Blank space is left only along an axis on which the whole tree is in view.
void NearTree::moveCamera(Camera camera)
{
    const QRectF tree(roomNeeded().topLeft() * camera.scale, roomNeeded().size() * camera.scale);
    const QPointF start = canvas().topLeft() - tree.topLeft();
    const QPointF end = canvas().bottomRight() - tree.bottomRight();
    const auto between = [](double value, double one, double other) {
        return std::clamp(value, std::min(one, other), std::max(one, other));
    };
    camera.origin = {between(camera.origin.x(), start.x(), end.x()),
                     between(camera.origin.y(), start.y(), end.y())};
    m_isFitting = false;
    m_oldCamera = m_camera = camera;
    update();
}

// The nearest node stays where it is, so that zooming never leads into a gap.
void NearTree::zoom(double factor, QPointF around)
{
    if (m_layout.positions.empty())
        return;
    const QPointF node = std::ranges::min(m_layout.positions, {}, [&](QPointF position) {
        return (m_camera.origin + position * m_camera.scale - around).manhattanLength();
    });
    const double scale = std::clamp(m_camera.scale * factor, 0.1, 4.0);
    moveCamera({m_camera.origin + node * (m_camera.scale - scale), scale});
}

void NearTree::fit()
{
    moveCamera(fittingCamera(0.1));
    m_isFitting = true;
}

void NearTree::pan(QPointF pixels)
{
    moveCamera({m_camera.origin + pixels, m_camera.scale});
}

void NearTree::open(const TreeNode &node)
{
    if (node.kind != TreeNode::Kind::Finished)
        return;
    if (m_opened.erase(node.path) == 0)
        m_opened.insert(node.path);
    invalidate();
}

void NearTree::reveal(std::size_t node)
{
    bringIntoView(m_layout.positions[node]);
    m_oldCamera = m_camera;
}

void NearTree::resizeEvent(QResizeEvent *)
{
    follow();
}

void NearTree::paintNodes(QPainter &painter, const Scene &scene) const
{
    const auto [origin, scale] = camera();
    paintNames(painter, scene, scene.puzzle.size(), origin.y(), TreeLayout::rowHeight * scale);
    std::vector<QPointF> positions(nodes().size());
    for (std::size_t at = 0; at < positions.size(); ++at)
        positions[at] = positionOf(at);
    painter.setClipRect(canvas());
    painter.translate(origin);
    painter.scale(scale, scale);
    paintTree(painter, painter.transform().inverted().mapRect(canvas()), scene, nodes(), positions,
              shownStep());
}

} // namespace nqueens
