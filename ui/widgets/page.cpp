#include "widgets/page.h"

namespace nqueens {

Page::Page(CurrentView &view, QString id, MenuPlace place, const ActionText &text,
           const Traits &traits)
    : m_view(view), m_id(std::move(id)), m_traits(traits),
      m_action(addCommand(place, text, [this] { bringIntoView(); }))
{
    m_action->setCheckable(true);
}

QMenu &Page::addOwnMenu(MenuPlace place, const QString &title)
{
    QMenu &menu = addSubmenu(place, title);
    const auto offer = [this, entry = menu.menuAction()] {
        entry->setEnabled(m_view[setting::page] == m_id);
    };
    m_view.watch({&setting::page}, &menu, offer);
    offer();
    return menu;
}

} // namespace nqueens
