#include "features/compare/feature.h"

#include "features/compare/comparepage.h"
#include "features/compare/comparesetting.h"
#include "features/compare/racereel.h"

namespace nqueens {

Feature compareFeature()
{
    return {.makePages = [](Stage &stage, const Menus &menus) -> QList<Page *> {
                return {new ComparePage(stage, menus)};
            },
            .page = setting::comparePage,
            .makeReel = [](const std::shared_ptr<Search> &, const View &,
                           const Task &) { return std::make_unique<RaceReel>(); }};
}

} // namespace nqueens
