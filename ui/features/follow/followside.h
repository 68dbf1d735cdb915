#pragma once

#include "features/follow/followplayer.h"
#include "widgets/appearance.h"
#include "widgets/controls.h"
#include "widgets/menus.h"

namespace nqueens {

class FollowBoard;

// What stands beside the board: the findings, the program's output, and its tree or its solutions.
class FollowSide final : public QWidget
{
    Q_OBJECT

public:
    FollowSide(FollowPlayer &player, const FollowBoard &board, const Appearance &appearance,
               const Menus &menus);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void resizeEvent(QResizeEvent *) override { arrange(); }

private:
    QWidget *makeVerdict(const Menus &menus);
    void paintBelow(QPainter &painter, const QRectF &area) const;
    bool showsTree() const;
    void refresh();
    void arrange();

    FollowPlayer &m_player;
    const FollowBoard &m_board;
    const Appearance &m_appearance;
    QLabel *m_verdict = makeHeading();
    QLabel *m_account = makeLabel();
    QWidget *m_buttons = nullptr;
    QWidget *m_faultButton = nullptr;
    QLabel *m_title = makeHeading();
    QWidget *m_output;
    QWidget *m_fault;
    QWidget *m_below;
};

} // namespace nqueens
