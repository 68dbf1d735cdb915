#include "features/search/searchview.h"

#include "features/search/searchboard.h"

#include <QStackedLayout>

namespace nqueens {

SearchView::SearchView(Playback &playback, const Appearance &appearance, SkinView *screen)
    : m_view(appearance.view()), m_board(new SearchBoard(playback, appearance)), m_screen(screen),
      m_stack(new QStackedLayout(this))
{
    setMinimumSize(330, 140);
    m_stack->addWidget(m_board);
    m_stack->addWidget(m_screen);
    m_view.watch({&setting::c64}, this, [this] { followMode(); });
    followMode();
}

QWidget &SearchView::shown() const
{
    return *m_stack->currentWidget();
}

void SearchView::followMode()
{
    const bool hadFocus = window()->focusWidget() == &shown();
    m_stack->setCurrentIndex(
        m_stack->indexOf(m_view[setting::c64] ? static_cast<QWidget *>(m_screen) : m_board));
    if (hadFocus)
        shown().setFocus();
}

} // namespace nqueens
