#pragma once

#include "backtracking/stagepage.h"
#include "features/follow/followplayer.h"
#include "widgets/announcer.h"
#include <QMimeData>

namespace nqueens {

class FollowBoard;
class PrintGuide;

// A student's own search: the board beside its findings and its output. It has no tab.
class FollowPage final : public StagePage
{
    Q_OBJECT

public:
    // Its entries go into `files`.
    FollowPage(Stage &stage, const Menus &menus, QMenu &files);

    FollowPlayer &player() const { return m_player; }

    void takeFocus() override;
    QWidget *bar() const override { return m_bar; }
    std::optional<Showing> showing() const override;
    const Transport &transport() const override { return m_player; }
    void goTo(const Goal &goal) override;
    Size boardSize() const override;
    void setBoardSize(int size) override;
    ExportOffer exports() const override;
    std::optional<ExportRequest> clipping() const override;
    std::any progress() const override { return m_player.state(); }
    void resume(const std::any &progress) override;

protected:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void addFileActions(QMenu &menu);
    void addFindingActions(QMenu &menu);
    void buildBar(const Menus &menus);
    void take(const QMimeData *given);
    void arrange();
    ExportRequest requestOfSteps(Count first, Count count = 1) const;

    FollowPlayer &m_player;
    FollowBoard *m_board;
    PrintGuide *m_guide = nullptr;
    QWidget *m_search;
    QWidget *m_bar;
    QWidget *m_status;
    Announcer m_announcer;
};

} // namespace nqueens
