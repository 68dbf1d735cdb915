#include "backtracking/stepsdocument.h"

#include "backtracking/searchreel.h"
#include "core/numbers.h"
#include "core/text.h"
#include "output/chunks.h"

namespace nqueens {
namespace {

constexpr Count stepsPerReport = 1 << 16;
// How much longer it takes to write a step than to leap over it, roughly.
constexpr double writingCost = 1000;

} // namespace

Document::Traits StepsDocument::traits() const
{
    return {.firstItem = 0, .takesPanes = true};
}

QList<Format> StepsDocument::formats(const ExportRequest &) const
{
    return Format::forPictures() + QList{Format::latex()} + Format::forSteps();
}

QString StepsDocument::fileName(const ExportRequest &request, bool isRange) const
{
    //: This and its like are suggested file names, without their endings.
    return (isRange ? Text::tr("%1-queens-steps") : Text::tr("%1-queens-board"))
        .arg(request.search->puzzle().size());
}

QString StepsDocument::describe(const ExportRequest &request) const
{
    return plural(Text::tr, QT_TRANSLATE_N_NOOP("Text", "%# {step|steps}"), request.count);
}

QString StepsDocument::pastTheEnd(Count first, Count total) const
{
    return Text::tr("There is no step %1: the search has %2.")
        .arg(formatCount(first), formatCount(total));
}

Storyboard StepsDocument::shoot(const ExportRequest &request, const Task &task) const
{
    Search &search = *request.search;
    const std::vector<Step> steps = stepsOf(request, task);
    std::vector<Slide> slides = slidesOf(search, steps, request.look(), steps.back(), task);
    return {titleOf(request, slides.size(),
                    QT_TRANSLATE_N_NOOP("Text", "%# {queen|queens}: step %1"),
                    QT_TRANSLATE_N_NOOP("Text", "%# {queen|queens}: steps %1 to %2")),
            std::move(slides)};
}

void StepsDocument::writeRecords(const ExportRequest &request, QIODevice &output,
                                 const Task &task) const
{
    StepWriter writer(std::get<TraceFormat>(request.format.kind), request.search->puzzle(),
                      request.scene.convention, request.search->method());
    Chunks chunks(output, writer.opening());
    forEachStep(request, [&](const Step &step) { writer.append(chunks.text(), step); }, task);
    chunks.flush();
}

QString StepsDocument::text(const ExportRequest &request, const Task &task) const
{
    const Step step = request.search->seek({.step = request.first}, task);
    return QString::fromStdString(boardText(
        request.scene.puzzle, request.search->position(step).queens, request.scene.convention));
}

std::vector<Step> StepsDocument::stepsOf(const ExportRequest &request, const Task &task) const
{
    std::vector<Step> steps;
    forEachStep(request, [&](const Step &step) { steps.push_back(step); }, task);
    return steps;
}

void StepsDocument::forEachStep(const ExportRequest &request,
                                const std::function<void(const Step &)> &visit,
                                const Task &task) const
{
    Search &search = *request.search;
    const auto first = static_cast<double>(request.first);
    const double expected =
        std::min(static_cast<double>(request.count), std::max(1.0, search.extent().steps - first));
    const Goal start{.step = request.first};
    double seekShare = 0; // of the whole work
    const Task seeking{task.stop, task.threads,
                       [&](double share) { task.report(seekShare * share); }};
    if (!search.covers(start) && !search.seekNearby(start, {})) {
        seekShare = first / (first + writingCost * expected);
        search.build(seeking, start);
    }
    const std::unique_ptr<Cursor> cursor = search.cursor(search.seek(start, seeking));
    if (cursor->step().number() < request.first)
        throw Failure(pastTheEnd(request.first, cursor->step().number()));

    for (Count done = 0; done < request.count; ++done) {
        if (done % stepsPerReport == 0)
            task.report(seekShare + (1 - seekShare) * static_cast<double>(done) / expected);
        visit(cursor->step());
        if (!cursor->forward())
            break;
    }
    search.note(cursor->step());
}

QString titleOf(const ExportRequest &request, Count slides, const char *ofOne,
                const char *ofSeveral)
{
    const Count first = request.first;
    const QString title =
        plural(Text::tr, slides == 1 ? ofOne : ofSeveral, request.search->puzzle().size())
            .arg(formatCount(first));
    return slides == 1 ? title : title.arg(formatCount(first + slides - 1));
}

} // namespace nqueens
