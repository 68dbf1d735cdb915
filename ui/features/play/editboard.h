#pragma once

#include "features/play/queenboard.h"

namespace nqueens {

// The board of the puzzle editor, where squares can also be blocked.
class EditBoard final : public QueenBoard
{
    Q_OBJECT

public:
    explicit EditBoard(const Appearance &appearance);

    // What a click or Space does. A right click always blocks.
    void setBlocks(bool blocks) { m_blocks = blocks; }

signals:
    void toggled(nqueens::Square square, bool isBlock);

protected:
    void placeQueen(Square square) override { emit toggled(square, false); }
    void mousePressEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    bool m_blocks = false;
};

} // namespace nqueens
