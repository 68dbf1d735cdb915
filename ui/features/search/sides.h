#pragma once

#include "backtracking/stage.h"
#include "features/search/searchboard.h"
#include "features/search/shelfview.h"
#include "widgets/menus.h"

namespace nqueens {

// Fills the room beside the search's board: the legend on the left, and the shelf on the right. At
// the end of the search the shelf takes the board's place.
class Sides final : public QObject
{
    Q_OBJECT

public:
    Sides(Stage &stage, const Menus &menus, SearchBoard &board);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void arrange();

    const Stage &m_stage;
    SearchBoard &m_board;
    QWidget *m_legend;
    ShelfView *m_shelf;
    QWidget *m_ways; // on from the end
    bool m_wasAtStart = true;
    bool m_wasAtEnd = false;
};

} // namespace nqueens
