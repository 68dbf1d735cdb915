#include "widgets/exportsources.h"

#include "backtracking/solutionsdocument.h"
#include "backtracking/stepsdocument.h"
#include "backtracking/tree/treedocument.h"
#include "core/numbers.h"
#include "core/settings.h"
#include "core/text.h"
#include "features/lessons/lessondocument.h"

namespace nqueens {
namespace {

constexpr Count suggestedRange = 20;

} // namespace

ExportOffer searchExports(const Stage &stage)
{
    const Playback &playback = stage.playback;
    const std::optional<Counters> totals = playback.totals();
    const std::optional<Count> steps = totals ? std::optional(totals->steps()) : std::nullopt;
    const std::optional<Count> solutions = totals ? std::optional(totals->solutions) : std::nullopt;
    const Count now = playback.step().number();
    const auto request = [&](std::shared_ptr<const Document> document, Count first = 1,
                             Count count = 1) {
        return ExportRequest{.search = playback.search(),
                             .document = std::move(document),
                             .first = first,
                             .count = count,
                             .scene = stage.appearance.scene(playback),
                             .view = stage.view.forLesson().remove(setting::panes)};
    };

    QList<ExportSource> sources{
        {"board", Text::tr("The board at step %1").arg(formatCount(now)),
         request(std::make_shared<StepsDocument>(), now), false, steps},
        {"steps", Text::tr("A range of steps"),
         request(std::make_shared<StepsDocument>(), std::max<Count>(now, 1), suggestedRange), true,
         steps},
        {"all", Text::tr("All solutions"),
         request(std::make_shared<SolutionsDocument>(), 1, solutions.value_or(unlimited)), false,
         solutions},
        {"solutions", Text::tr("A range of solutions"),
         request(std::make_shared<SolutionsDocument>(), 1, suggestedRange), true, solutions}};

    sources << ExportSource{"tree", Text::tr("The tree at step %1").arg(formatCount(now)),
                            request(std::make_shared<TreeDocument>(now))}
            << ExportSource{"wholeTree", Text::tr("The whole tree"),
                            request(std::make_shared<TreeDocument>(std::nullopt))};

    if (Lesson lesson = stage.lesson.lesson(); !lesson.notes.isEmpty()) {
        // One that was never saved has no view of its own yet.
        if (lesson.source.isEmpty())
            lesson.view = stage.view.forLesson().overlaid(lesson.view);
        sources.prepend(
            {"notes", Text::tr("The lesson's notes"),
             request(std::make_shared<LessonDocument>(lesson), 1, lesson.notes.size())});
        sources.first().request.view = {};
        sources.first().request.scene.showsAttacked = true;
    }
    return {sources, readSettings("export")["source"].toString()};
}

QList<Layout> layoutsFor(const ExportSource &source, const Format &format)
{
    ExportRequest request = source.request;
    request.format = format;
    QList<Layout> layouts{Layout::Sheet, Layout::Pages};
    layouts.removeIf([&](Layout layout) {
        request.layout = layout;
        return !source.isRangeEditable && request.count > request.mostItems();
    });
    return layouts;
}

QList<Format> formatsFor(const ExportSource &source)
{
    if (source.request.first > source.total.value_or(unlimited))
        return {};
    QList<Format> formats = source.request.document->formats(source.request);
    formats.removeIf([&](const Format &format) { return layoutsFor(source, format).isEmpty(); });
    return formats;
}

} // namespace nqueens
