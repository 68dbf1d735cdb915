#include "widgets/boardview.h"

#include "widgets/keypriority.h"

#include <QFocusEvent>
#include <QHelpEvent>
#include <QPalette>
#include <QToolTip>

namespace nqueens {

BoardView::BoardView(const Appearance &appearance)
    : m_appearance(appearance), m_items(new BoardItems(this))
{
    setScene(m_items);
    // The items follow the picture as each paint begins, which must not call for another.
    setViewportUpdateMode(NoViewportUpdate);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setAcceptDrops(false);
    setCursor(Qt::PointingHandCursor);
    viewport()->setMouseTracking(true);
    viewport()->setBackgroundRole(QPalette::Window);
    connect(&appearance, &Appearance::changed, this, &BoardView::redraw);
}

QRectF BoardView::boardRect() const
{
    return picture().layoutIn(rect()).board;
}

QPoint BoardView::centreOf(Square square) const
{
    const BoardPicture shown = picture();
    const QRectF board = shown.layoutIn(rect()).board;
    const Square at = shown.scene.convention.orient(shown.part.within(square));
    return (board.topLeft()
            + QPointF(at.column + 0.5, at.row + 0.5) * board.width() / shown.part.lines)
        .toPoint();
}

std::optional<Square> BoardView::squareUnder(QPointF point) const
{
    const BoardPicture shown = picture();
    const QRectF board = shown.layoutIn(rect()).board;
    const auto [corner, lines, wholeSize] = shown.part;
    const QPointF at = (point - board.topLeft()) * lines / board.width();
    if (at.x() < 0 || at.y() < 0 || at.x() >= lines || at.y() >= lines)
        return std::nullopt;
    const Square square =
        shown.scene.convention.orient({static_cast<int>(at.y()), static_cast<int>(at.x())});
    return Square{corner.row + square.row, corner.column + square.column};
}

Square BoardView::cursorOn(int size) const
{
    const int last = size - 1;
    return {std::clamp(m_cursor.row, 0, last), std::clamp(m_cursor.column, 0, last)};
}

void BoardView::moveCursor(Square square)
{
    m_cursor = square;
    redraw();
}

void BoardView::redraw()
{
    viewport()->update();
    emit pictureChanged();
}

void BoardView::redrawBoard()
{
    viewport()->update(m_items->boardReach().toAlignedRect());
    emit pictureChanged();
}

QString BoardView::describeSquare(Square square) const
{
    return picture().scene.names().squareName(square);
}

bool BoardView::takesKey(const QKeyEvent &press) const
{
    return isPickingKey(press);
}

Square BoardView::stepOf(const QKeyEvent &press) const
{
    const auto along = [key = press.key()](int back, int on) {
        return key == back ? -1 : key == on ? 1 : 0;
    };
    return picture().scene.convention.orient(
        {along(Qt::Key_Up, Qt::Key_Down), along(Qt::Key_Left, Qt::Key_Right)});
}

bool BoardView::event(QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride && takesKey(*static_cast<QKeyEvent *>(event))) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::FocusIn) {
        const Qt::FocusReason reason = static_cast<QFocusEvent *>(event)->reason();
        m_isCursorUp = reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason;
    }
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        redraw();
    return QGraphicsView::event(event);
}

bool BoardView::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick)
        m_isSecondClick = event->type() == QEvent::MouseButtonDblClick;
    if (event->type() != QEvent::ToolTip)
        return QGraphicsView::viewportEvent(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const std::optional<Square> square = squareUnder(help->pos());
    QToolTip::showText(help->globalPos(), square ? tipAt(*square) : QString(), this);
    return true;
}

void BoardView::paintEvent(QPaintEvent *event)
{
    m_items->show(picture(), rect(), showsCursor() ? std::optional(cursorSquare()) : std::nullopt);
    QGraphicsView::paintEvent(event);
}

void BoardView::resizeEvent(QResizeEvent *event)
{
    setSceneRect(rect());
    QGraphicsView::resizeEvent(event);
}

void BoardView::mouseReleaseEvent(QMouseEvent *event)
{
    const std::optional<Square> square = squareUnder(event->position());
    // A double click is one pick. Its second half would lift the queen, or be a wrong answer.
    if (square && event->button() == Qt::LeftButton && !m_isSecondClick) {
        m_isCursorUp = false;
        moveCursor(*square);
        emit picked(*square);
    }
}

void BoardView::keyPressEvent(QKeyEvent *event)
{
    if (!takesKey(*event)) {
        event->ignore();
        return;
    }
    const Square step = stepOf(*event);
    m_isCursorUp = true;
    moveCursor({cursorSquare().row + step.row, cursorSquare().column + step.column});
    setAccessibleDescription(describeSquare(cursorSquare()));
    if (step == Square{})
        emit picked(cursorSquare());
}

} // namespace nqueens
