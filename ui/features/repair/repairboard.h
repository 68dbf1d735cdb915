#pragma once

#include "features/repair/repairpainter.h"
#include "features/repair/repairplayer.h"
#include "widgets/appearance.h"
#include "widgets/boardview.h"

#include <QWidget>

namespace nqueens {

// The board under repair, with its sentence. Queens are dragged along their rows, or moved with
// Enter and the arrow keys. A board past size 8 can be zoomed and panned.
class RepairBoard final : public BoardView
{
    Q_OBJECT

public:
    RepairBoard(RepairPlayer &player, const Appearance &appearance);

    const local::Patch &patch() const { return m_look.patch; }

    // The user then makes the next move, and is not shown the method's numbers.
    void setChoosing(bool isChoosing);
    bool canZoom(int direction) const;
    // By powers of two, about the queen that moved last or else an attacked one.
    void zoom(int levels);
    void showWhole();

signals:
    void zoomed();

protected:
    BoardPicture picture() const override;
    QString describeSquare(Square square) const override;
    bool takesKey(const QKeyEvent &press) const override;
    bool showsCursor() const override { return hasFocus() && m_hasCursor; }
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

    Scene sceneOfRun() const;
    Square squareNear(QPointF point) const;
    int size() const { return m_player.moment().setup().size; }
    bool isChoosing() const { return !m_look.showsScores; }
    Sentence sentence() const;

    void followSize();
    void followStep();
    void showPatch(local::Patch patch);
    void bringIntoView(Square square);
    void zoomAbout(Square anchor, int levels);
    Square queenNear(Square square) const;
    void pick(Square to);

    RepairPlayer &m_player;
    RepairLook m_look;
    int m_size = 0;
    std::optional<Pan> m_pan;
    int m_wheelRest = 0;
    bool m_hasCursor = false;
};

} // namespace nqueens
