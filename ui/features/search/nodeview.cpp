#include "features/search/nodeview.h"

#include "backtracking/tree/treepainter.h"
#include "widgets/keypriority.h"

#include <QApplication>
#include <QMouseEvent>

#include <cmath>

namespace nqueens {
namespace {

// At high speeds there is always a newer step, and the search and the window need the cores more.
constexpr int restMs = 25;
constexpr double namesWidth = 58;

} // namespace

NodeView::NodeView(Playback &playback, const Appearance &appearance)
    : m_playback(playback), m_appearance(appearance)
{
    setToolTip(tr("Click a node to open it, double-click to go there. Drag to move, turn the wheel "
                  "to zoom."));
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setMinimumHeight(70);
    m_rest.setSingleShot(true);
    connect(&m_rest, &QTimer::timeout, this, &NodeView::outlineIfStale);
    connect(&playback, &Playback::searchChanged, this, [this] {
        m_outlining.cancel();
        m_pressed.reset();
        outlineChanged(std::exchange(m_nodes, {}));
        fit();
        invalidate();
    });
}

QRectF NodeView::canvas() const
{
    return QRectF(rect()).adjusted(namesWidth, 0, 0, 0);
}

void NodeView::paintNames(QPainter &painter, const Scene &scene, int rows, double top,
                          double rowHeight) const
{
    paintRowNames(painter, {0, 0, namesWidth, static_cast<double>(height())}, scene, rows, top,
                  rowHeight);
}

void NodeView::invalidate()
{
    m_isStale = true;
    if (!m_rest.isActive())
        outlineIfStale();
    update();
}

void NodeView::outlineIfStale()
{
    if (!m_isStale || m_outlining.isRunning() || !isVisible())
        return;
    m_isStale = false;
    const Request wanted = request();
    m_outlining.start(
        [search = m_playback.search(), wanted](const Task &task) {
            return search->outline(wanted.until, wanted.rules, task);
        },
        [this, step = wanted.until.number()](const std::vector<TreeNode> &nodes) {
            m_shownStep = step;
            outlineChanged(std::exchange(m_nodes, nodes));
            if (m_isStale)
                m_rest.start(restMs);
            update();
        });
}

std::optional<std::size_t> NodeView::nodeAt(QPointF point) const
{
    for (std::size_t at = 0; at < m_nodes.size() && canvas().contains(point); ++at) {
        if (rectOf(at).contains(point))
            return at;
    }
    return std::nullopt;
}

std::optional<std::size_t> NodeView::pointedNode() const
{
    for (std::size_t at = 0; at < m_nodes.size() && m_pointed; ++at) {
        if (m_nodes[at].path == m_pointed)
            return at;
    }
    return std::nullopt;
}

void NodeView::pointAt(std::optional<std::size_t> node)
{
    m_pointed.reset();
    if (node) {
        m_pointed = m_nodes[*node].path;
        setAccessibleDescription(
            describeNode(m_playback.scene(m_appearance), m_nodes[*node]).join(". "));
    }
    setCursor(node ? Qt::PointingHandCursor : Qt::ArrowCursor);
    update();
}

void NodeView::goTo(const TreeNode &node)
{
    m_playback.seek(node.kind == TreeNode::Kind::Waiting ? Goal{.entering = node.path}
                                                         : Goal{.step = node.firstStep});
}

bool NodeView::event(QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride
        && isPickingKey(*static_cast<QKeyEvent *>(event))) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::Show)
        invalidate();
    else if (event->type() == QEvent::FocusIn && !m_nodes.empty())
        pointAt(0);
    else if (event->type() == QEvent::FocusOut)
        pointAt(std::nullopt);
    return QWidget::event(event);
}

void NodeView::paintEvent(QPaintEvent *)
{
    const Scene scene = m_playback.scene(m_appearance);
    QPainter painter(this);
    painter.save();
    paintNodes(painter, scene);
    painter.restore();
    if (const std::optional<std::size_t> node = pointedNode()) {
        const QRectF around = rectOf(*node).adjusted(-2, -2, 2, 2) & canvas();
        drawRoundedBox(painter, around, Qt::transparent, scene.theme->text, 2, 5);
        paintNodeCard(painter, rect(), around.center(), scene, m_nodes[*node]);
    }
}

void NodeView::mousePressEvent(QMouseEvent *event)
{
    m_lastPoint = event->position();
    m_isDragging = false;
    m_pressed.reset();
    if (const std::optional<std::size_t> node = nodeAt(m_lastPoint))
        m_pressed = m_nodes[*node];
}

void NodeView::mouseMoveEvent(QMouseEvent *event)
{
    const QPointF moved = event->position() - m_lastPoint;
    if (event->buttons() == Qt::NoButton) {
        pointAt(nodeAt(event->position()));
    } else if (m_isDragging || moved.manhattanLength() >= QApplication::startDragDistance()) {
        m_isDragging = true;
        m_pressed.reset();
        m_lastPoint = event->position();
        pan(moved);
    }
}

void NodeView::mouseReleaseEvent(QMouseEvent *)
{
    if (m_pressed)
        open(*m_pressed);
}

// The first click may have moved the nodes about, so this goes to the one that it was on.
void NodeView::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (!m_pressed)
        mousePressEvent(event);
    if (const std::optional<TreeNode> node = std::exchange(m_pressed, std::nullopt))
        goTo(*node);
}

void NodeView::leaveEvent(QEvent *)
{
    pointAt(std::nullopt);
}

void NodeView::wheelEvent(QWheelEvent *event)
{
    zoom(std::pow(1.25, event->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep}),
         event->position());
}

std::size_t NodeView::neighbour(std::size_t node, int key) const
{
    if (key == Qt::Key_Up)
        return std::max(m_nodes[node].parent, 0);
    if (key == Qt::Key_Down)
        return node + 1 < m_nodes.size() && m_nodes[node + 1].depth() > m_nodes[node].depth()
                   ? node + 1
                   : node;
    const std::size_t stride = key == Qt::Key_Right ? 1 : -1;
    for (std::size_t at = node + stride; at < m_nodes.size(); at += stride) {
        if (m_nodes[at].depth() == m_nodes[node].depth())
            return at;
    }
    return node;
}

void NodeView::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (m_nodes.empty() || !isPickingKey(*event)) {
        event->ignore();
        return;
    }
    const std::size_t node = pointedNode().value_or(0);
    if (key == Qt::Key_Space) {
        open(TreeNode(m_nodes[node]));
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        goTo(m_nodes[node]);
    } else {
        const std::size_t next = neighbour(node, key);
        pointAt(next);
        reveal(next);
    }
}

} // namespace nqueens
