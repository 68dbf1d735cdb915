#include "features/follow/feature.h"

#include "core/text.h"
#include "features/follow/followpage.h"
#include "features/follow/followreel.h"
#include "features/follow/outputpainter.h"

namespace nqueens {

Feature followFeature()
{
    return {
        .makePages = [](Stage &stage, const Menus &menus) -> QList<Page *> {
            return {new FollowPage(
                stage, menus, addSubmenu(menus[Section::Output], Text::tr("&Follow a program")))};
        },
        .page = setting::followPage,
        .subject = &setting::followed,
        .makeReel =
            [](const std::shared_ptr<Search> &, const View &view, const Task &task) {
                const KeptOutput kept = view[setting::followed];
                const auto followed = std::make_shared<const follow::Followed>(
                    followPrinted(kept.printed(), kept.toldSize(), task));
                return std::make_unique<FollowReel>(followed, kept);
            },
        .hasSteps = true,
        .ownPane = outputTitle({})};
}

} // namespace nqueens
