#pragma once

#include "backtracking/stage.h"
#include "widgets/menus.h"

#include <QWidget>

namespace nqueens {

class SearchBoard;
class SearchView;

// While the search stands at its start, its board takes a click, and the free room beside it shows
// the other ways to begin.
class Invitation final : public QWidget
{
    Q_OBJECT

public:
    Invitation(Stage &stage, const Menus &menus, SearchView &search);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    bool isAtStart() const;
    void arrange();

    Stage &m_stage;
    SearchBoard &m_board;
};

} // namespace nqueens
