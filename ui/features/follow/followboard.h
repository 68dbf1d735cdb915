#pragma once

#include "features/follow/followplayer.h"
#include "widgets/boardview.h"

namespace nqueens {

class FollowBoard final : public BoardView
{
    Q_OBJECT

public:
    FollowBoard(const FollowPlayer &player, const Appearance &appearance);

    BoardPicture picture() const override;
    Scene programScene() const;

protected:
    bool takesKey(const QKeyEvent & /*press*/) const override { return false; }
    void keyPressEvent(QKeyEvent *event) override { event->ignore(); }

private:
    void refresh();

    const FollowPlayer &m_player;
};

} // namespace nqueens
