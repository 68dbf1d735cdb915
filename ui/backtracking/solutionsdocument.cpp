#include "backtracking/solutionsdocument.h"

#include "backtracking/boardpainter.h"
#include "backtracking/stepsdocument.h"
#include "c64/printout.h"
#include "core/numbers.h"
#include "core/text.h"
#include "index/solutionnumbers.h"
#include "output/chunks.h"
#include "output/skin.h"
#include "run/backtracking.h"

namespace nqueens {
namespace {

constexpr Count printedStepsPerReport = 1 << 16;

QString titleOfFilter(const Scene &scene, const std::set<Square> &queens, bool isFundamental)
{
    QStringList squares;
    for (const Square queen : queens)
        squares << scene.names().squareName(queen);
    if (squares.isEmpty())
        return Text::tr("Size %1, filtered to the first solution of each class")
            .arg(scene.puzzle.size());
    return plural(Text::tr,
                  isFundamental
                      ? QT_TRANSLATE_N_NOOP("Text", "Size %1, filtered to the first of each "
                                                    "class, with {a queen|queens} at %2")
                      : QT_TRANSLATE_N_NOOP(
                            "Text", "Size %1, filtered to solutions with {a queen|queens} at %2"),
                  queens.size())
        .arg(scene.puzzle.size())
        .arg(squares.join("; "));
}

} // namespace

Document::Traits SolutionsDocument::traits() const
{
    return {.hasPoster = true};
}

QList<Format> SolutionsDocument::formats(const ExportRequest &request) const
{
    if (m_choice.isFundamental && !request.scene.puzzle.isEmpty())
        return {};
    QList<Format> all = Format::forPictures() + QList{Format::latex()} + Format::forSolutions();
    if (m_choice.isFundamental || !listOf(request).puzzle().isEmpty())
        all.removeIf(
            [](const Format &format) { return std::holds_alternative<C64Printout>(format.kind); });
    return all;
}

void SolutionsDocument::check(const ExportRequest &request) const
{
    if (m_choice.isFundamental && !request.scene.puzzle.isEmpty())
        throw Failure(
            Text::tr("Symmetry classes need a board without given queens or blocked squares."));
    if (!request.format.isAmong(formats(request)))
        throw Failure(
            Text::tr("The C64 program knows only the empty board and all its solutions."));
}

QString SolutionsDocument::fileName(const ExportRequest &request, bool) const
{
    return Text::tr("%1-queens-solutions").arg(request.search->puzzle().size());
}

QString SolutionsDocument::describe(const ExportRequest &request) const
{
    return plural(Text::tr,
                  request.count == unlimited
                      ? QT_TRANSLATE_N_NOOP("Text", "Roughly %# {solution|solutions}")
                      : QT_TRANSLATE_N_NOOP("Text", "%# {solution|solutions}"),
                  expectedCount(request));
}

Count SolutionsDocument::expectedCount(const ExportRequest &request) const
{
    if (request.count != unlimited)
        return request.count;
    const double estimate = listOf(request).plan().solutions / (m_choice.isFundamental ? 8 : 1);
    return static_cast<Count>(std::clamp(estimate, 1.0, 1e19));
}

std::vector<Count> SolutionsDocument::numbers(const ExportRequest &request, const Task &task) const
{
    if (!m_choice.filter)
        return Document::numbers(request, task);
    std::vector<Count> all;
    for (const Numbered &solution : collect(request, task))
        all.push_back(solution.number.value_or(0));
    return all;
}

QString SolutionsDocument::pastTheEnd(Count first, Count total) const
{
    if (total == 0)
        return Text::tr("There is no solution %1: the puzzle has 0 solutions.")
            .arg(formatCount(first));
    return (m_choice.isFundamental
                ? Text::tr("There is no fundamental solution %1: the puzzle has %2.")
                : Text::tr("There is no solution %1: the puzzle has %2."))
        .arg(formatCount(first), formatCount(total));
}

Storyboard SolutionsDocument::shoot(const ExportRequest &request, const Task &task) const
{
    const std::vector<Numbered> solutions = collect(request, task);
    std::vector<Slide> slides;
    const Scene &scene = request.scene;
    std::optional<Position> before;
    for (const auto &[queens, number] : solutions) {
        const Position position = Position::ofSolution(queens, number.value_or(0));
        Slide &slide =
            slides.emplace_back(searchSlide(scene, {before.value_or(position), position}));
        before = position;
        slide.label =
            number ? Text::tr("Solution %1").arg(formatCount(*number)) : Text::tr("A solution");
        slide.guidedSeconds = 1;
        slide.seconds = request.speed.isGuided() ? 1 : 1 / request.speed.stepsPerSecond();
        // Among many, a solution needs no marks.
        slide.thumbnail = [scene, squares = position.queens](QPainter &painter, const QRectF &area,
                                                             double) {
            paintQueensOn(painter, area, scene, squares);
        };
        if (scene.showsSentence)
            slide.caption = QString::fromStdString(solutionText(queens, scene.convention));
    }
    if (const Skin *skin = request.skinInUse()) {
        // The screen shows counters. They are those of the search that numbers the solutions.
        const std::shared_ptr<Search> search = listOf(request).method() == request.search->method()
                                                   ? request.search
                                                   : makeBacktracking(request.scene.puzzle);
        std::vector<Step> steps;
        for (const Numbered &solution : solutions)
            steps.push_back(search->seek({.found = search->pathTo(solution.queens)}, task,
                                         steps.empty() ? Step() : steps.back()));
        skin->dress(slides, scene, *search, steps, task);
    }
    const bool isFundamental = m_choice.isFundamental;
    const QString title =
        m_choice.filter ? titleOfFilter(request.scene, *m_choice.filter, isFundamental)
        : isFundamental
            ? titleOf(
                  request, slides.size(),
                  QT_TRANSLATE_N_NOOP("Text", "%# {queen|queens}: fundamental solution %1"),
                  QT_TRANSLATE_N_NOOP("Text", "%# {queen|queens}: fundamental solutions %1 to %2"))
            : titleOf(request, slides.size(),
                      QT_TRANSLATE_N_NOOP("Text", "%# {queen|queens}: solution %1"),
                      QT_TRANSLATE_N_NOOP("Text", "%# {queen|queens}: solutions %1 to %2"));
    return {.title = title,
            .slides = std::move(slides),
            .needsTitle = (m_choice.filter || isFundamental) && scene.showsMarks};
}

void SolutionsDocument::writeRecords(const ExportRequest &request, QIODevice &output,
                                     const Task &task) const
{
    if (std::holds_alternative<C64Printout>(request.format.kind)) {
        writePrintout(request, output, task);
        return;
    }
    SolutionWriter writer(std::get<SolutionFormat>(request.format.kind),
                          request.search->puzzle().size(), request.scene.convention);
    Chunks chunks(output, writer.opening());
    SolutionNumbers known(*request.search->solutions());
    const auto append = [&](Count first, std::span<const Queens> solutions) {
        if (m_choice.filter && writer.writesNumbers()) {
            for (const Queens &solution : solutions)
                writer.append(chunks.text(), known.of(solution, task), solution);
        } else {
            writer.append(chunks.text(), first, solutions);
        }
        // On a large board the next ones may be minutes away.
        chunks.flush();
    };
    const Count met = listSolutions(listOf(request), rangeOf(request), append, task);
    refuseStartPast(request, met);
    chunks.text() += writer.closing();
    chunks.flush();
}

QString SolutionsDocument::text(const ExportRequest &request, const Task &task) const
{
    std::string lines;
    for (const Queens &solution : collectSolutions(listOf(request), rangeOf(request), task))
        lines += solutionText(solution, request.scene.convention) + '\n';
    return QString::fromStdString(lines);
}

Index &SolutionsDocument::listOf(const ExportRequest &request) const
{
    return m_choice.list ? *m_choice.list : *request.search->solutions();
}

SolutionRange SolutionsDocument::rangeOf(const ExportRequest &request) const
{
    return {request.first, request.count, m_choice.isFundamental};
}

std::vector<SolutionsDocument::Numbered> SolutionsDocument::collect(const ExportRequest &request,
                                                                    const Task &task) const
{
    SolutionNumbers known(*request.search->solutions());
    std::vector<Numbered> solutions;
    const auto keep = [&](Count place, std::span<const Queens> found) {
        for (const Queens &queens : found)
            solutions.push_back({queens, m_choice.filter ? known.of(queens, task) : place++});
    };
    const Count met = listSolutions(listOf(request), rangeOf(request), keep, task);
    if (solutions.empty())
        throw Failure(pastTheEnd(request.first, met));
    return solutions;
}

void SolutionsDocument::refuseStartPast(const ExportRequest &request, Count total) const
{
    if (request.first > total && (m_choice.needsFirst || request.first > 1))
        throw Failure(pastTheEnd(request.first, total));
}

// LOOPS needs every step, so this walks the search as the machine did.
void SolutionsDocument::writePrintout(const ExportRequest &request, QIODevice &output,
                                      const Task &task) const
{
    const int size = request.search->puzzle().size();
    const SolutionRange range = rangeOf(request);
    Chunks chunks(output, {});
    const auto print = [&](const c64::Lines &lines) {
        for (const std::string &line : lines)
            chunks.text().append(line).append("\n");
    };

    print(c64::titleScreen(size));
    Stepper stepper(request.search->puzzle());
    const Step &step = stepper.step();
    const Goal end{.solution = range.from + std::min(range.limit, unlimited - range.from)};
    Count loops = 0;
    while (stepper.forward()) {
        loops += c64LoopsOf(step, size);
        const Count number = step.counters.solutions;
        if (step.event == Event::Solution && number >= range.from) {
            // The run is broken off here, so there are no closing counters.
            if (number - range.from >= range.limit)
                break;
            print(c64::boardScreen(number, step.path.squares(), size, request.scene.convention));
        }
        if (step.number() % printedStepsPerReport == 0)
            task.report(listOf(request).progress(step, end));
    }
    refuseStartPast(request, step.counters.solutions);
    if (step.isLast())
        print(c64::summary(step.counters.solutions, c64Reading(step, size, loops)));
    chunks.flush();
}

} // namespace nqueens
