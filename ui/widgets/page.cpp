#include "widgets/page.h"
#include "backtracking/stepsdocument.h"

namespace nqueens {

Page::Page(Stage &stage, QString id, MenuPlace place, const ActionText &text, const Traits &traits)
    : m_stage(stage), m_id(std::move(id)), m_traits(traits),
      m_action(addCommand(place, text, [this] { bringIntoView(); }))
{
    m_action->setCheckable(true);
    connect(&stage.playback, &Playback::searchChanged, this, &Page::boardSizeChanged);
}

void Page::setBoardSize(int size)
{
    if (size <= maxSize && size != m_stage.playback.puzzle().size())
        m_stage.lesson.showSize(size);
}

void Page::goTo(const Goal &goal)
{
    if (m_traits.moves != Moves::AreShown)
        m_stage.view.showSearch();
    m_stage.playback.seek(goal);
}

std::optional<ExportRequest> Page::clipping() const
{
    return requestFor(std::make_shared<StepsDocument>(), m_stage.playback.place());
}

ExportRequest Page::requestFor(std::shared_ptr<const Document> document, Count first,
                               Count count) const
{
    return {.search = m_stage.playback.search(),
            .document = std::move(document),
            .first = first,
            .count = count,
            .scene = m_stage.appearance.scene(m_stage.playback)};
}

} // namespace nqueens
