#pragma once

#include "backtracking/tree/iciclepainter.h"
#include "features/search/nodeview.h"

namespace nqueens {

// The whole search, or all that has been reached, as bars.
class Icicle final : public NodeView
{
    Q_OBJECT

public:
    Icicle(Playback &playback, const Appearance &appearance);

    StepSpan span() const;
    // The outline does not depend on the current step, only on how far the index has got.
    void follow();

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
    StepSpan whole() const;
    void show(double first, double length);

    std::optional<StepSpan> m_zoom;
    IciclePainter m_painter;
};

} // namespace nqueens
