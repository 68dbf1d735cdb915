#pragma once

#include "features/play/handboard.h"
#include "output/request.h"
#include "widgets/appearance.h"
#include "widgets/boardview.h"

#include <QVariantAnimation>

namespace nqueens {

// A board on which queens are placed and dragged by hand. It only shows them, and says what the
// hand did. Squares are as people see them.
class QueenBoard : public BoardView
{
    Q_OBJECT

public:
    explicit QueenBoard(const Appearance &appearance);

    // The puzzle has what cannot be moved.
    void display(const Puzzle &puzzle, const HandBoard &hand);
    const HandBoard &hand() const { return m_hand; }
    // With the mouse and the keyboard's square.
    HandBoard shownHand() const;
    ExportRequest clipping() const;

signals:
    // To a free square. A queen that is dragged off the board counts as picked.
    void dragged(nqueens::Square from, nqueens::Square to);

protected:
    BoardPicture picture() const override;
    QString describeSquare(Square square) const override;
    // Q, on any keyboard.
    virtual void placeQueen(Square square) { emit picked(square); }

    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    Scene sceneOfHand() const;
    bool isFree(Square square) const;

    Puzzle m_puzzle;
    HandBoard m_hand;
    std::optional<Square> m_underMouse;
    std::optional<Square> m_dragFrom;
    // Where a queen has just been placed or lifted, pointing would only hide the result.
    std::optional<Square> m_justPicked;
    QVariantAnimation m_motion;
};

} // namespace nqueens
