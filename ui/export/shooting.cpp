#include "export/shooting.h"

#include "base/numbers.h"
#include "export/datawriter.h"
#include "export/depiction.h"
#include "export/lessonshots.h"
#include "export/numberedsolutions.h"
#include "export/panefigures.h"
#include "playback/repairnarrator.h"
#include "run/backtracking.h"
#include "run/repair.h"

namespace nqueens {
namespace {

class Words
{
    Q_DECLARE_TR_FUNCTIONS(Storyboard)
};

// The texts name the size, and then one number or the first and the last.
QString titleOf(const ExportRequest &request, Count shots, const char *ofOne, const char *ofSeveral)
{
    const Count first = firstNumber(request.subject);
    const QString title = plural(Words::tr, shots == 1 ? ofOne : ofSeveral, sizeOf(*request.search))
                              .arg(formatCount(first));
    return shots == 1 ? title : title.arg(formatCount(first + shots - 1));
}

void addC64Facts(std::vector<Shot> &shots, Search &search, const std::vector<Step> &steps,
                 const Task &task)
{
    C64Ledger ledger(search.puzzle().size());
    const bool isModelled = search.puzzle().isEmpty() && search.method().isPlain()
                            && steps.front().number() <= C64Ledger::mostSteps;
    if (isModelled)
        ledger.fill(task, steps.back().number());
    for (std::size_t at = 0; at < shots.size(); ++at) {
        const Step &step = steps[at];
        shots[at].facts = {isModelled ? ledger.readingAt(step) : std::nullopt,
                           step.isLast() ? lastSolution(search, task) : std::vector<Square>()};
    }
}

std::vector<Step> stepsOf(Search &search, const std::vector<NumberedSolution> &solutions,
                          const Task &task)
{
    std::vector<Step> steps;
    for (const NumberedSolution &solution : solutions)
        steps.push_back(search.seek({.found = search.pathTo(solution.queens)}, task,
                                    steps.empty() ? Step() : steps.back()));
    return steps;
}

Storyboard shootSteps(const ExportRequest &request, const StepsSubject &subject, const Task &task)
{
    Search &search = *request.search;
    std::vector<Step> steps;
    forEachStep(search, subject, [&](const Step &step) { steps.push_back(step); }, task);

    std::vector<Shot> shots = shotsOf(
        search, steps, {request.scene, request.scene.theme, request.view}, steps.back(), task);
    if (const auto run = recordingOf(search))
        return {RepairNarrator::title(run->setup()), std::move(shots)};
    for (std::size_t at = 0; request.speed.isRealC64() && at + 1 < steps.size(); ++at)
        shots[at].c64Seconds = c64Seconds(steps[at], steps[at + 1], search.puzzle().size());
    return {titleOf(request, shots.size(),
                    QT_TRANSLATE_N_NOOP("Storyboard", "%# {queen|queens}: step %1"),
                    QT_TRANSLATE_N_NOOP("Storyboard", "%# {queen|queens}: steps %1 to %2")),
            std::move(shots)};
}

QString titleOfFilter(const Scene &scene, const std::set<Square> &queens, bool isFundamental)
{
    QStringList squares;
    for (const Square queen : queens)
        squares << scene.narrator().squareName(queen);
    if (squares.isEmpty())
        return Words::tr("Size %1, filtered to the first solution of each class")
            .arg(scene.puzzle.size());
    return plural(Words::tr,
                  isFundamental
                      ? QT_TRANSLATE_N_NOOP("Storyboard", "Size %1, filtered to the first of each "
                                                          "class, with {a queen|queens} at %2")
                      : QT_TRANSLATE_N_NOOP(
                            "Storyboard",
                            "Size %1, filtered to solutions with {a queen|queens} at %2"),
                  queens.size())
        .arg(scene.puzzle.size())
        .arg(squares.join("; "));
}

Storyboard shootSolutions(const ExportRequest &request, const SolutionsSubject &subject,
                          const Task &task)
{
    const std::vector<NumberedSolution> solutions = numberedSolutions(request, task);
    std::vector<Shot> shots;
    for (const auto &[queens, number] : solutions) {
        shots.push_back(
            {request.scene, Position::ofSolution(queens, number.value_or(0)),
             number ? Words::tr("Solution %1").arg(formatCount(*number)) : Words::tr("A solution"),
             QString::fromStdString(solutionText(queens, request.scene.convention))});
    }
    if (request.depiction().needsC64Facts()) {
        // The screen shows counters. They are those of the search that numbers the solutions.
        const std::shared_ptr<Search> search =
            request.solutions().method() == request.search->method()
                ? request.search
                : makeBacktracking(request.scene.puzzle);
        const std::vector<Step> steps = stepsOf(*search, solutions, task);
        for (std::size_t at = 0; at < shots.size(); ++at)
            shots[at].position = search->position(steps[at]);
        addC64Facts(shots, *search, steps, task);
    }
    const bool isFundamental = subject.range.fundamental;
    const QString title =
        subject.filter ? titleOfFilter(request.scene, *subject.filter, isFundamental)
        : isFundamental
            ? titleOf(
                  request, shots.size(),
                  QT_TRANSLATE_N_NOOP("Storyboard", "%# {queen|queens}: fundamental solution %1"),
                  QT_TRANSLATE_N_NOOP("Storyboard",
                                      "%# {queen|queens}: fundamental solutions %1 to %2"))
            : titleOf(request, shots.size(),
                      QT_TRANSLATE_N_NOOP("Storyboard", "%# {queen|queens}: solution %1"),
                      QT_TRANSLATE_N_NOOP("Storyboard", "%# {queen|queens}: solutions %1 to %2"));
    return {
        .title = title, .shots = std::move(shots), .needsTitle = subject.filter || isFundamental};
}

} // namespace

std::vector<Shot> shotsOf(Search &search, const std::vector<Step> &steps, const Setup &setup,
                          const Step &last, const Task &task)
{
    Scene ofPanes = setup.scene;
    ofPanes.theme = setup.pageTheme;
    const PaneFigures panes(search, ofPanes, setup.view, last, task);
    std::vector<Shot> shots;
    for (const Step &step : steps) {
        shots.push_back({.scene = setup.scene,
                         .position = search.position(step),
                         .label = Words::tr("Step %1").arg(formatCount(step.number())),
                         .pageTheme = setup.pageTheme,
                         .panes = panes.at(step)});
    }
    if (Depiction::of(setup.scene).needsC64Facts())
        addC64Facts(shots, search, steps, task);
    return shots;
}

Storyboard shoot(const ExportRequest &request, const Task &task)
{
    if (const auto *notes = request.subjectAs<LessonSubject>())
        return shootLesson(request, *notes, task);
    if (const auto *solutions = request.subjectAs<SolutionsSubject>())
        return shootSolutions(request, *solutions, task);
    return shootSteps(request, std::get<StepsSubject>(request.subject), task);
}

} // namespace nqueens
