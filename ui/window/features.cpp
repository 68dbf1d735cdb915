#include "window/features.h"

#include "features/c64/c64view.h"
#include "features/compare/feature.h"
#include "features/follow/feature.h"
#include "features/play/feature.h"
#include "features/repair/feature.h"
#include "features/search/feature.h"
#include "features/solutions/feature.h"

namespace nqueens {

QList<Feature> features()
{
    return {
        playFeature(),
        searchFeature([](Stage &stage, const Menus &menus) { return new C64View(stage, menus); }),
        compareFeature(),
        repairFeature(),
        solutionsFeature(),
        followFeature(),
    };
}

} // namespace nqueens
