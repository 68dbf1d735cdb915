#pragma once

#include "features/follow/followplayer.h"
#include "widgets/controls.h"
#include "widgets/menus.h"

namespace nqueens {

// What the page shows while it has no search: why not, and the line to add in each language.
class PrintGuide final : public QWidget
{
    Q_OBJECT

public:
    PrintGuide(const FollowPlayer &player, const Menus &menus);

    void takeFocus();
    void showProblem(const QString &message);

private:
    void refresh();

    const FollowPlayer &m_player;
    QLabel *m_headline = makeHeading();
    QLabel *m_detail = makeLabel();
    QToolButton *m_paste;
};

} // namespace nqueens
