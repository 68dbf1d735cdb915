#pragma once

#include "show/boardlayout.h"

#include <QWidget>

namespace nqueens {

// A board whose squares are picked by mouse, or by the arrow keys and Space or Enter.
// Subclasses draw what stands on it. Squares are as the search sees them.
class BoardView : public QWidget
{
    Q_OBJECT

public:
    BoardView();

    QPoint centreOf(Square square) const;
    Square cursorSquare() const;
    void moveCursor(Square square);

signals:
    void picked(nqueens::Square square);

protected:
    virtual Scene scene() const = 0;
    virtual void paintBoard(QPainter &painter, const BoardLayout &layout,
                            const Scene &scene) const = 0;
    // For a screen reader, as the arrows reach it.
    virtual QString describeSquare(Square square) const;

    bool showsCursor() const { return hasFocus() && m_showsCursor; }
    BoardLayout figureLayout() const { return {rect(), scene()}; }
    std::optional<Square> squareUnder(QPointF point) const;

    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    Square m_cursor;
    bool m_showsCursor = false;
    bool m_isSecondClick = false;
};

} // namespace nqueens
