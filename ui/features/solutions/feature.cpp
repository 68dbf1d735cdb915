#include "features/solutions/feature.h"

#include "backtracking/searchreel.h"
#include "core/numbers.h"
#include "core/text.h"
#include "features/solutions/solutionspage.h"
#include "features/solutions/solutionssetting.h"
#include "index/index.h"

namespace nqueens {
namespace {

constexpr Count mostSolutions = 96;

void paintSolutions(QPainter &painter, const QRectF &area, const Scene &scene,
                    const std::vector<Queens> &solutions)
{
    const auto count = static_cast<int>(solutions.size());
    const auto rowsFor = [&](int columns) { return (count + columns - 1) / columns; };
    const auto cellFor = [&](int columns) {
        return std::min(area.width() / columns, area.height() / rowsFor(columns));
    };
    int columns = 1;
    for (int other = 2; other <= count; ++other)
        columns = cellFor(other) > cellFor(columns) ? other : columns;
    const double cell = cellFor(columns);
    const QPointF corner =
        area.center() - QPointF(columns - 0.14, rowsFor(columns) - 0.14) * cell / 2;
    for (int at = 0; at < count; ++at) {
        const auto [row, column] = std::div(at, columns);
        paintQueensOn(painter, {corner + QPointF(column, row) * cell, QSizeF(cell, cell) * 0.86},
                      scene, solutions[at].squares());
    }
}

Figure solutionsFigure(Index &index, const Scene &scene, bool isFundamental, const Task &task)
{
    std::vector<Queens> solutions =
        collectSolutions(index, {1, mostSolutions + 1, isFundamental}, task);
    const bool isWhole = solutions.size() <= mostSolutions;
    solutions.resize(std::min<std::size_t>(solutions.size(), mostSolutions));
    const char *title =
        isFundamental
            ? (isWhole
                   ? QT_TRANSLATE_N_NOOP("Text", "%# fundamental {solution|solutions}")
                   : QT_TRANSLATE_N_NOOP("Text", "The first %# fundamental {solution|solutions}"))
            : (isWhole ? QT_TRANSLATE_N_NOOP("Text", "%# {solution|solutions}")
                       : QT_TRANSLATE_N_NOOP("Text", "The first %# {solution|solutions}"));
    return {plural(Text::tr, title, solutions.size()),
            [scene, solutions](QPainter &painter, const QRectF &area, double) {
                if (!solutions.empty())
                    paintSolutions(painter, area, scene, solutions);
            }};
}

// A note shows the solutions in place of the board, if they are within reach.
class SolutionsReel final : public SearchReel
{
public:
    using SearchReel::SearchReel;

    bool hasSteps() const override { return false; }
    std::vector<Slide> slides(Count first, Count count, const SlideLook &look,
                              const Task &task) override
    {
        if (!search().extent().isWithinReach)
            return SearchReel::slides(first, count, look, task);
        const bool isFundamental = look.view[setting::classes] && look.scene.puzzle.isEmpty();
        return {
            {.theme = look.pageTheme,
             .panes = {solutionsFigure(*search().solutions(), look.scene, isFundamental, task)}}};
    }
};

} // namespace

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
