#pragma once

#include "show/boardlayout.h"
#include "widgets/appearance.h"

#include <QGraphicsView>

namespace nqueens {

class PaintedItem;

// The animated board with its sentence. Where a method strikes out squares, it tells why of the one
// under the mouse, or reached with Shift and the arrow keys.
class SearchBoard final : public QGraphicsView
{
    Q_OBJECT

public:
    SearchBoard(const Playback &playback, const Appearance &appearance);

    QRectF boardRect() const { return m_layout.board; }
    // In reading order. After the last comes the step's own sentence.
    void explainNextStrike();

protected:
    bool event(QEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    void rearrange();
    void explain(std::optional<Square> square);
    Sentence sentence() const;
    std::optional<Square> moveOf(const QKeyEvent &press) const;

    const Playback &m_playback;
    const Appearance &m_appearance;
    Scene m_look;
    BoardLayout m_layout;
    std::optional<Square> m_explained; // until the next step
    PaintedItem *m_board;
    PaintedItem *m_sentence;
};

} // namespace nqueens
