#include "features/play/editboard.h"

#include "widgets/keypriority.h"

#include <QMouseEvent>

namespace nqueens {

EditBoard::EditBoard(const Appearance &appearance) : QueenBoard(appearance)
{
    setAccessibleName(tr("Puzzle board"));
    connect(this, &BoardView::picked, this,
            [this](Square square) { emit toggled(square, m_blocks); });
}

void EditBoard::mousePressEvent(QMouseEvent *event)
{
    const std::optional<Square> square = squareUnder(event->position());
    if (square && event->button() == Qt::RightButton && event->type() == QEvent::MouseButtonPress)
        emit toggled(*square, true);
    else
        QueenBoard::mousePressEvent(event);
}

void EditBoard::keyPressEvent(QKeyEvent *event)
{
    const int key = shortcutKey(*event);
    if (key == Qt::Key_X || key == Qt::Key_Delete)
        emit toggled(cursorSquare(), true);
    else
        QueenBoard::keyPressEvent(event);
}

} // namespace nqueens
