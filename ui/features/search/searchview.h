#pragma once

#include "widgets/appearance.h"

#include <QWidget>

class QStackedLayout;

namespace nqueens {

class SearchBoard;
class C64Tracker;
class C64View;

// One playback's board and sentence or, in the C64 mode, the machine's screen. It registers no
// shortcuts, so several can stand side by side.
class SearchView final : public QWidget
{
    Q_OBJECT

public:
    SearchView(Playback &playback, const Appearance &appearance, const C64Tracker &c64);

    SearchBoard &board() const { return *m_board; }
    C64View &screen() const { return *m_screen; }
    // Whichever of the two is in view. It takes the keyboard, and its description is the sentence.
    QWidget &shown() const;

private:
    void followMode();

    const CurrentView &m_view;
    SearchBoard *m_board;
    C64View *m_screen;
    QStackedLayout *m_stack;
};

} // namespace nqueens
