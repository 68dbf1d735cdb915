#include "features/repair/feature.h"

#include "core/text.h"
#include "features/repair/repairpage.h"
#include "features/repair/runreel.h"

namespace nqueens {

Feature repairFeature()
{
    return {.makePages = [](Stage &stage, const Menus &menus) -> QList<Page *> {
                return {new RepairPage(stage, menus)};
            },
            .page = setting::repairPage,
            .subject = &setting::repair,
            .makeReel =
                [](const std::shared_ptr<Search> &search, const View &view, const Task &task) {
                    const local::Setup setup =
                        RepairPlayer::completed(view[setting::repair], search->puzzle());
                    RepairPlayer::check(setup, {});
                    return std::make_unique<RunReel>(
                        std::make_shared<local::Recording>(setup, task.quiet()));
                },
            .hasSteps = true,
            .ownPane = Text::tr("The chart of pairs")};
}

} // namespace nqueens
