#include "features/follow/followboard.h"

namespace nqueens {

FollowBoard::FollowBoard(const FollowPlayer &player, const Appearance &appearance)
    : BoardView(appearance), m_player(player)
{
    setObjectName("followBoard");
    setAccessibleName(tr("Board"));
    unsetCursor();
    connect(&player, &Transport::frameChanged, this, &FollowBoard::refresh);
    connect(&player, &Transport::stateChanged, this, &FollowBoard::refresh);
    connect(&player, &FollowPlayer::changed, this, &BoardView::redraw);
}

Scene FollowBoard::programScene() const
{
    const Scene usual = appearance().scene(Puzzle(), appearance().view().convention());
    return m_player.hasSearch() ? sceneFor(*m_player.followed(), usual) : usual;
}

BoardPicture FollowBoard::picture() const
{
    return m_player.hasSearch()
               ? followPicture(*m_player.followed(), programScene(), m_player.frame())
               : BoardPicture{programScene()};
}

void FollowBoard::refresh()
{
    const QString said = picture().sentence.joined();
    const bool isSaid = said == accessibleDescription();
    setAccessibleDescription(said);
    isSaid ? redrawBoard() : redraw();
}

} // namespace nqueens
