#include "features/solutions/solutionsreel.h"

#include "core/language.h"
#include "core/numbers.h"
#include "core/text.h"
#include "features/solutions/solutionbrowser.h"
#include "features/solutions/solutionssetting.h"
#include "index/solutions.h"
#include "show/boardcanvas.h"
#include "show/prose.h"

namespace nqueens {
namespace {

constexpr Count mostSolutions = 96;
constexpr Count mostNumbered = 40;

struct SmallBoard
{
    Queens queens;
    bool isFramed = false;
    QString number = {};
};

void paintSmallBoards(QPainter &painter, const QRectF &area, const Scene &scene,
                      const std::vector<SmallBoard> &boards)
{
    const auto count = static_cast<int>(boards.size());
    if (count == 0)
        return;
    const double tallness = boards.front().number.isEmpty() ? 1 : 1.2;
    const auto rowsFor = [&](int columns) { return (count + columns - 1) / columns; };
    const auto cellFor = [&](int columns) {
        return std::min(area.width() / columns, area.height() / rowsFor(columns) / tallness);
    };
    int columns = 1;
    for (int other = 2; other <= count; ++other)
        columns = cellFor(other) > cellFor(columns) && (count > 12 || count % other == 0) ? other
                                                                                          : columns;
    const double cell = cellFor(columns);
    const QPointF corner =
        area.center() - QPointF(columns - 0.14, rowsFor(columns) * tallness - 0.14) * cell / 2;
    for (int at = 0; at < count; ++at) {
        const auto [row, column] = std::div(at, columns);
        const QRectF board(corner + QPointF(column, row * tallness) * cell,
                           QSizeF(cell, cell) * 0.86);
        paintQueensOn(painter, board, scene, boards[at].queens.squares());
        if (boards[at].isFramed)
            drawRoundedBox(painter, board.adjusted(-3, -3, 3, 3), Qt::transparent,
                           scene.theme->accent, 3, 2);
        painter.setPen(scene.theme->text);
        if (tallness > 1)
            drawFittedText(painter, {board.bottomLeft(), QSizeF(board.width(), 0.3 * cell)},
                           boards[at].number, sizedFont(0.2 * cell, QFont::DemiBold));
    }
}

Figure figureOf(const QString &title, const Scene &scene, const std::vector<SmallBoard> &boards,
                const QSizeF &size)
{
    return {title,
            [scene, boards](QPainter &painter, const QRectF &area, double) {
                paintSmallBoards(painter, area, scene, boards);
            },
            size};
}

Figure allSolutions(Index &index, const Scene &scene, bool isFundamental,
                    const std::optional<Queens> &chosen, const Task &task)
{
    std::vector<SmallBoard> boards;
    for (const Queens &solution :
         collectSolutions(index, {1, mostSolutions + 1, isFundamental}, task))
        boards.push_back({solution, solution == chosen});
    for (std::size_t at = 0; at < boards.size() && boards.size() <= mostNumbered && !isFundamental;
         ++at)
        boards[at].number = formatCount(at + 1);
    const bool isWhole = boards.size() <= mostSolutions;
    boards.resize(std::min<std::size_t>(boards.size(), mostSolutions));
    const char *title =
        isFundamental
            ? (isWhole
                   ? QT_TRANSLATE_N_NOOP("Text", "%# fundamental {solution|solutions}")
                   : QT_TRANSLATE_N_NOOP("Text", "The first %# fundamental {solution|solutions}"))
            : (isWhole ? QT_TRANSLATE_N_NOOP("Text", "%# {solution|solutions}")
                       : QT_TRANSLATE_N_NOOP("Text", "The first %# {solution|solutions}"));
    return figureOf(plural(Text::tr, title, boards.size()), scene, boards, {420, 290});
}

Figure imagesOf(Index &index, const Scene &scene, const Queens &solution, const Task &task)
{
    std::vector<SmallBoard> boards;
    for (const Symmetry symmetry : allSymmetries) {
        const Queens image = imageOf(solution, symmetry, scene.convention);
        Step nearby;
        const std::optional<Count> number = solutionNumber(index, image, nearby, task);
        boards.push_back({image, boards.empty(), number ? formatCount(*number) : QString("–")});
    }
    return figureOf(Text::tr("Solution %1, turned and mirrored").arg(boards.front().number),
                    {Puzzle(scene.puzzle.size()), scene.convention, scene.theme}, boards,
                    {380, 230});
}

} // namespace

std::optional<Queens> SolutionsReel::chosenAt(Count step, const View &view, const Task &task) const
{
    if (const Count number = view[setting::selected]; number > 0) {
        const Step found = search().solutions()->seek({.solution = number}, task);
        return found.event == Event::Solution ? std::optional(found.path) : std::nullopt;
    }
    const Position position = search().position(search().seek({.step = step}, task));
    return position.solution > 0 && !view[setting::classes] ? std::optional(solutionOf(position))
                                                            : std::nullopt;
}

std::vector<Slide> SolutionsReel::slides(Count first, Count count, const SlideLook &look,
                                         const Task &task)
{
    Index &index = *search().solutions();
    if (!index.plan().isWithinReach())
        return SearchReel::slides(first, count, look, task);
    const std::optional<Queens> chosen = chosenAt(first, look.view, task);
    const bool isFundamental = look.view[setting::classes] && look.scene.puzzle.isEmpty();
    Slide slide{.theme = look.pageTheme,
                .panes = {allSolutions(index, look.scene, isFundamental, chosen, task)}};
    if (chosen) {
        index.build(task.quiet());
        slide.panes.push_back(imagesOf(index, look.scene, *chosen, task));
    }
    return {slide};
}

} // namespace nqueens
