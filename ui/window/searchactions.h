#pragma once

#include "backtracking/stage.h"
#include "show/transport.h"
#include "widgets/page.h"

namespace nqueens {

// The actions that move through the search.
class SearchActions final : public QObject
{
    Q_OBJECT

public:
    SearchActions(Stage &stage, const Menus &menus, QObject *parent);

    void setMoves(Page::Moves moves);

private:
    void addMoves(const Menus &menus);
    void addOptions(const Menus &menus);
    void showSearch();
    // The speed that is set or, at the guided pace, that it has just now.
    Speed fixedSpeed() const;
    void changeSpeed(int notches);
    void refresh();

    const Transports &m_transports;
    CurrentView &m_view;
    QAction *m_play = nullptr;
    std::map<Move, QAction *> m_moveActions;
    Page::Moves m_moves = Page::Moves::AreShown;
};

} // namespace nqueens
