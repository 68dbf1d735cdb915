#include "backtracking/stage.h"

namespace nqueens {

Stage::Stage()
{
    view.watch({&setting::fill, &setting::numbering}, this,
               [this] { playback.setConvention(view.convention()); });
}

ExportRequest Stage::requestFor(std::shared_ptr<const Document> document, Count first,
                                Count count) const
{
    return {.search = playback.search(),
            .document = std::move(document),
            .first = first,
            .count = count,
            .scene = playback.scene(appearance),
            .view = view.forLesson().remove(setting::panes),
            .skin = skin};
}

} // namespace nqueens
