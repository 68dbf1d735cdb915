#pragma once

#include "backtracking/tree/treelayout.h"
#include "features/search/nodeview.h"

#include <QVariantAnimation>

#include <set>

namespace nqueens {

// The current path with its siblings, as circles and triangles. It keeps the current node in view.
class NearTree final : public NodeView
{
    Q_OBJECT

public:
    NearTree(Playback &playback, const Appearance &appearance);

    // Unfolded, every node so far is shown, as in a textbook.
    void setDetail(bool isUnfolded, bool showsRejected);

    QRectF rectOf(std::size_t node) const override;
    void zoom(double factor, QPointF around) override;
    void fit() override;

protected:
    Request request() const override;
    void outlineChanged(const std::vector<TreeNode> &before) override;
    void paintNodes(QPainter &painter, const Scene &scene) const override;
    void pan(QPointF pixels) override;
    void open(const TreeNode &node) override;
    void reveal(std::size_t node) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    struct Camera
    {
        QPointF origin; // where the root is, in pixels
        double scale = 1;
    };

    double blendFraction() const;
    Camera camera() const;
    QPointF positionOf(std::size_t node) const;
    Camera fittingCamera(double leastScale) const;
    QRectF roomNeeded() const;
    void bringIntoView(QPointF position);
    void follow();
    void moveCamera(Camera camera);

    bool m_isUnfolded = false;
    bool m_showsRejected = false;
    std::set<Path> m_opened;

    TreeLayout m_layout;
    Camera m_camera;
    bool m_isFitting = true;
    Count m_followedStep = 0;
    // Where things were when the glide to the new layout began.
    std::vector<QPointF> m_oldPositions;
    Camera m_oldCamera;
    QVariantAnimation m_glide;
};

} // namespace nqueens
