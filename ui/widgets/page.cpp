#include "widgets/page.h"

namespace nqueens {

Page::Page(CurrentView &view, QString id, MenuPlace place, const ActionText &text,
           const Traits &traits)
    : m_view(view), m_id(std::move(id)), m_traits(traits),
      m_action(addCommand(place, text, [this] { bringIntoView(); }))
{
    m_action->setCheckable(true);
}

} // namespace nqueens
