#pragma once

#include "backtracking/playback.h"
#include "core/job.h"
#include "search/treenode.h"
#include "widgets/appearance.h"

#include <QWidget>

namespace nqueens {

// What both pictures of the tree share: an outline made in the background, and pointing at its
// nodes by mouse or keyboard. A click or Space opens a node; a double click or Enter goes there.
class NodeView : public QWidget
{
    Q_OBJECT

public:
    NodeView(Playback &playback, const Appearance &appearance);

    const std::vector<TreeNode> &nodes() const { return m_nodes; }
    // The step that the outline was made for.
    Count shownStep() const { return m_shownStep; }
    bool isUpToDate() const { return !m_isStale && !m_outlining.isRunning(); }
    virtual QRectF rectOf(std::size_t node) const = 0;

    // Makes a new outline as soon as the last one is done.
    void invalidate();
    virtual void zoom(double factor, QPointF around) = 0;
    virtual void fit() = 0;

protected:
    struct Request
    {
        Step until;
        OutlineRules rules;
    };
    virtual Request request() const = 0;
    virtual void outlineChanged(const std::vector<TreeNode> &before) = 0;
    virtual void paintNodes(QPainter &painter, const Scene &scene) const = 0;
    virtual void pan(QPointF pixels) = 0;
    virtual void open(const TreeNode &node) = 0;
    virtual void reveal(std::size_t node) = 0;

    Playback &playback() const { return m_playback; }
    QRectF canvas() const;
    // Left of the canvas. The root is at height `top`.
    void paintNames(QPainter &painter, const Scene &scene, int rows, double top,
                    double rowHeight) const;

    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void outlineIfStale();
    std::optional<std::size_t> nodeAt(QPointF point) const;
    std::optional<std::size_t> pointedNode() const;
    void pointAt(std::optional<std::size_t> node);
    std::size_t neighbour(std::size_t node, int key) const;
    void goTo(const TreeNode &node);

    Playback &m_playback;
    const Appearance &m_appearance;
    std::vector<TreeNode> m_nodes;
    Count m_shownStep = 0;
    bool m_isStale = true;
    std::optional<Path> m_pointed;
    std::optional<TreeNode> m_pressed;
    QPointF m_lastPoint;
    bool m_isDragging = false;
    QTimer m_rest;
    Job m_outlining;
};

} // namespace nqueens
