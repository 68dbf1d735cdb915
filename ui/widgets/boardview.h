#pragma once

#include "widgets/appearance.h"
#include "widgets/boarditems.h"
#include <QGraphicsView>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QPaintEvent>
#include <QResizeEvent>
#include <QWheelEvent>

namespace nqueens {

// Any board that can be watched or clicked. Its items are the squares, the marks and each queen.
// Squares are picked by mouse, or by the arrow keys and Space or Enter, and are as the search sees
// them.
class BoardView : public QGraphicsView
{
    Q_OBJECT

public:
    explicit BoardView(const Appearance &appearance);

    virtual BoardPicture picture() const = 0;
    QRectF boardRect() const;
    QPoint centreOf(Square square) const;
    std::optional<Square> squareUnder(QPointF point) const;
    Square cursorSquare() const { return cursorOn(picture().part.wholeSize); }
    void moveCursor(Square square);

    void redraw();
    // For a frame of an animation, in which the sentence stays.
    void redrawBoard();

    // The board fits any size, so it asks for none.
    QSize sizeHint() const override { return {}; }
    QSize minimumSizeHint() const override { return {}; }

signals:
    void picked(nqueens::Square square);
    void pictureChanged();

protected:
    // For a screen reader, as the arrows reach it.
    virtual QString describeSquare(Square square) const;
    virtual QString tipAt(Square /*square*/) const { return {}; }
    // Whether a key is the board's, and no shortcut of the window's.
    virtual bool takesKey(const QKeyEvent &press) const;
    virtual bool showsCursor() const { return hasFocus() && m_isCursorUp; }

    const Appearance &appearance() const { return m_appearance; }
    Square cursorOn(int size) const;
    // The step that an arrow key makes, or none at all for another key.
    Square stepOf(const QKeyEvent &press) const;

    bool event(QEvent *event) override;
    bool viewportEvent(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *) override {}
    void mouseDoubleClickEvent(QMouseEvent *event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent *) override {}
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override { event->ignore(); }
    void keyPressEvent(QKeyEvent *event) override;

private:
    const Appearance &m_appearance;
    BoardItems *m_items;
    Square m_cursor;
    bool m_isCursorUp = false;
    bool m_isSecondClick = false;
};

} // namespace nqueens
