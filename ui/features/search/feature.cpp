#include "features/search/feature.h"

#include "features/search/searchpage.h"

namespace nqueens {

Feature searchFeature(const std::function<SkinView *(Stage &, const Menus &)> &makeSkinView)
{
    return {[makeSkinView](Stage &stage, const Menus &menus) -> QList<Page *> {
        return {new SearchPage(stage, menus, makeSkinView(stage, menus))};
    }};
}

} // namespace nqueens
