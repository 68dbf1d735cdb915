#pragma once

#include <QGraphicsItem>

#include <functional>

namespace nqueens {

// An item that only calls a painter, so that the window and the exports draw alike.
class PaintedItem final : public QGraphicsItem
{
public:
    using Paint = std::function<void(QPainter &painter, const QRectF &rect)>;

    explicit PaintedItem(Paint paint) : m_paint(std::move(paint)) {}

    void setRect(const QRectF &rect)
    {
        prepareGeometryChange();
        m_rect = rect;
    }

    QRectF boundingRect() const override { return m_rect; }
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *) override
    {
        if (!m_rect.isEmpty())
            m_paint(*painter, m_rect);
    }

private:
    Paint m_paint;
    QRectF m_rect;
};

} // namespace nqueens
