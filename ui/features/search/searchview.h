#pragma once

#include "backtracking/playback.h"
#include "backtracking/skinview.h"
#include "widgets/appearance.h"

#include <QWidget>

class QStackedLayout;

namespace nqueens {

class SearchBoard;

// The board and its sentence or, in the C64 mode, the machine's screen.
class SearchView final : public QWidget
{
    Q_OBJECT

public:
    SearchView(Playback &playback, const Appearance &appearance, SkinView *screen);

    SearchBoard &board() const { return *m_board; }
    // Whichever of the two is in view. It takes the keyboard, and its description is the sentence.
    QWidget &shown() const;

private:
    void followMode();

    const CurrentView &m_view;
    SearchBoard *m_board;
    SkinView *m_screen;
    QStackedLayout *m_stack;
};

} // namespace nqueens
