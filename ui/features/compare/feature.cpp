#include "features/compare/feature.h"

#include "core/text.h"
#include "features/compare/comparepage.h"
#include "features/compare/comparesetting.h"
#include "features/compare/racepainter.h"

namespace nqueens {
namespace {

// A note shows the two boards in place of the one.
class RaceReel final : public Reel
{
public:
    Count reach(Count place, const Task &) override { return place; }
    bool hasSteps() const override { return false; }
    std::vector<Slide> slides(Count first, Count, const SlideLook &look, const Task &task) override
    {
        const Scene &scene = look.scene;
        const Standing standing = standingAt(scene.puzzle, look.view[setting::rivals], first, task);
        const auto paint = [scene, standing](QPainter &painter, const QRectF &area, double) {
            paintRace(painter, area, scene, standing);
        };
        return {
            {.theme = look.pageTheme,
             .panes = {
                 {.title = Text::tr("Two methods on a board of size %1").arg(scene.puzzle.size()),
                  .paint = paint,
                  .share = 2}}}};
    }
};

} // namespace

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
