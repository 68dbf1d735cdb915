#include "widgets/boardview.h"

#include "show/boardcanvas.h"
#include "widgets/keypriority.h"

#include <QKeyEvent>

namespace nqueens {

BoardView::BoardView()
{
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
}

QPoint BoardView::centreOf(Square square) const
{
    const QRectF board = figureLayout().board;
    const Square shown = scene().convention.orient(square);
    return (board.topLeft()
            + QPointF(shown.column + 0.5, shown.row + 0.5) * board.width() / scene().puzzle.size())
        .toPoint();
}

std::optional<Square> BoardView::squareUnder(QPointF point) const
{
    return squareAt(point, figureLayout().board, scene());
}

Square BoardView::cursorSquare() const
{
    const int last = scene().puzzle.size() - 1;
    return {std::clamp(m_cursor.row, 0, last), std::clamp(m_cursor.column, 0, last)};
}

QString BoardView::describeSquare(Square square) const
{
    return scene().narrator().squareName(square);
}

void BoardView::moveCursor(Square square)
{
    m_cursor = square;
    update();
}

bool BoardView::event(QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride
        && isPickingKey(*static_cast<QKeyEvent *>(event))) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::FocusIn) {
        const Qt::FocusReason reason = static_cast<QFocusEvent *>(event)->reason();
        m_showsCursor = reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason;
    }
    if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick)
        m_isSecondClick = event->type() == QEvent::MouseButtonDblClick;
    return QWidget::event(event);
}

void BoardView::paintEvent(QPaintEvent *)
{
    const Scene look = scene();
    const BoardLayout layout = figureLayout();
    QPainter painter(this);
    paintBoard(painter, layout, look);
    if (showsCursor())
        BoardCanvas(painter, layout.board, look)
            .frameSquare(cursorSquare(), look.theme->boardAccent,
                         withOpacity(look.theme->boardAccent, 0.25));
}

void BoardView::mouseReleaseEvent(QMouseEvent *event)
{
    const std::optional<Square> square = squareUnder(event->position());
    // A double click is one pick. Its second half would lift the queen, or be a wrong answer.
    if (square && event->button() == Qt::LeftButton && !m_isSecondClick) {
        m_showsCursor = false;
        moveCursor(*square);
        emit picked(*square);
    }
}

void BoardView::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (!isPickingKey(*event)) {
        event->ignore();
        return;
    }
    const auto along = [key](int back, int on) { return key == back ? -1 : key == on ? 1 : 0; };
    const Square move = scene().convention.orient(
        {along(Qt::Key_Up, Qt::Key_Down), along(Qt::Key_Left, Qt::Key_Right)});
    m_showsCursor = true;
    moveCursor({cursorSquare().row + move.row, cursorSquare().column + move.column});
    setAccessibleDescription(describeSquare(cursorSquare()));
    if (move == Square{})
        emit picked(cursorSquare());
}

} // namespace nqueens
