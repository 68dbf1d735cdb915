#pragma once

#include "controls/mover.h"
#include "controls/page.h"

#include <QPointer>

namespace nqueens {

// The actions that move through the search.
class SearchActions final : public QObject
{
    Q_OBJECT

public:
    SearchActions(Stage &stage, const Menus &menus, QObject *parent);

    void setMoves(Page::Moves moves);
    // While there is one, it takes the moves in the playback's place.
    void setMover(Mover *mover);
    // Whatever the page plays.
    void pause();

private:
    void addMoves(const Menus &menus);
    void addOptions(const Menus &menus);
    void showSearch();
    void changeSpeed(int notches);
    void refresh();
    void enableForPlayback();

    Playback &m_playback;
    CurrentView &m_view;
    QPointer<Mover> m_mover;
    QAction *m_play = nullptr;
    QList<QAction *> m_forwards;
    QList<QAction *> m_backwards;
    QAction *m_previousSolution = nullptr;
    Page::Moves m_moves = Page::Moves::AreShown;
};

} // namespace nqueens
