#pragma once

#include "features/repair/repairpainter.h"
#include "features/repair/repairplayer.h"
#include "widgets/appearance.h"

#include <QWidget>

namespace nqueens {

// The board under repair, with its sentence. Queens are dragged along their rows, or moved with
// Enter and the arrow keys. A board past size 8 can be zoomed and panned.
class RepairBoard final : public QWidget
{
    Q_OBJECT

public:
    RepairBoard(RepairPlayer &player, const Appearance &appearance);

    const local::Patch &patch() const { return m_look.patch; }
    QPointF centreOf(Square square) const;

    // The user then makes the next move, and is not shown the method's numbers.
    void setChoosing(bool isChoosing);
    bool canZoom(int direction) const;
    // By powers of two, about the queen that moved last or else an attacked one.
    void zoom(int levels);
    void showWhole();

signals:
    void zoomed();

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    struct Pan
    {
        QPointF grip;
        Square corner;
    };

    Scene scene() const { return m_appearance.scene(m_player.playback()); }
    BoardLayout figure() const;
    Square squareNear(QPointF point) const;
    int size() const { return m_player.moment().setup().size; }
    bool isChoosing() const { return !m_look.showsScores; }
    bool wantsKey(const QKeyEvent &press) const;
    Sentence sentence() const;

    void followRun();
    void followStep();
    void showPatch(local::Patch patch);
    void bringIntoView(Square square);
    void zoomAbout(Square anchor, int levels);
    Square queenNear(Square square) const;
    void moveCursor(Square square);
    void pick(Square to);

    RepairPlayer &m_player;
    const Appearance &m_appearance;
    RepairLook m_look;
    int m_size = 0;
    std::optional<Pan> m_pan;
    int m_wheelRest = 0;
    bool m_showsFocus = false;
};

} // namespace nqueens
