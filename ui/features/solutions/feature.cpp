#include "features/solutions/feature.h"

#include "features/solutions/solutionspage.h"
#include "features/solutions/solutionsreel.h"
#include "features/solutions/solutionssetting.h"

namespace nqueens {

Feature solutionsFeature()
{
    return {.makePages = [](Stage &stage, const Menus &menus) -> QList<Page *> {
                return {new SolutionsPage(stage, menus)};
            },
            .page = setting::solutionsPage,
            .makeReel = [](const std::shared_ptr<Search> &search, const View &,
                           const Task &) { return std::make_unique<SolutionsReel>(search); }};
}

} // namespace nqueens
