#include "features/lessons/lessondocument.h"

#include "backtracking/panefigures.h"
#include "backtracking/searchreel.h"
#include "core/failure.h"
#include "core/numbers.h"
#include "features/repair/repairplayer.h"
#include "run/backtracking.h"
#include "run/repair.h"

#include "core/text.h"
#include "features/compare/comparisondocument.h"
#include "features/compare/race.h"
#include <QRegularExpression>
#include <map>

namespace nqueens {
namespace {

constexpr qsizetype longestTitle = 300;

// Where the lesson stands at one of its notes.
struct Stop
{
    std::shared_ptr<Search> search;
    Step step;
    View view;
    std::optional<Count> placeInRace = {}; // for a note of the Compare page
};

// The Repair page always shows its chart, which stands in for the tree, and of the other panes only
// the code.
View withChart(View view)
{
    const bool hasCode = view[setting::panes].contains("code");
    return view.set(setting::panes, hasCode ? QStringList{"tree", "code"} : QStringList{"tree"});
}

std::vector<Stop> findStops(const ExportRequest &request, const Lesson &lesson, const Task &task)
{
    std::map<std::tuple<int, Prune, Pick, Order>, std::shared_ptr<Search>> searches;
    std::shared_ptr<Search> run; // of local search
    std::vector<Stop> stops;
    View view = lesson.view;
    for (const Note &note : lesson.notes) {
        const Puzzle puzzle = lesson.puzzleOf(note);
        if (const std::vector<Conflict> conflicts = puzzle.conflicts(); !conflicts.empty())
            throw Failure(Narrator(puzzle, {}).describe(conflicts.front()));
        const Method method = lesson.methodOf(note);
        std::shared_ptr<Search> &search =
            searches[{puzzle.size(), method.prune, method.pick, method.order}];
        if (!search)
            search = makeBacktrackingWith(
                Convention{lesson.fill.value_or(Fill::Rows)}.orient(puzzle), method);
        const Goal goal{.step = note.step};
        view = View().overlaid(view).overlaid(note.view);
        if (view[setting::page] == setting::repairPage) {
            const local::Setup setup =
                RepairPlayer::completed(view[setting::repair], search->puzzle());
            RepairPlayer::check(setup, {});
            if (!run || recordingOf(*run)->setup() != setup)
                run = makeRepair(std::make_shared<local::Recording>(setup, task.quiet()));
            stops.push_back({run, run->seek(goal),
                             withChart(view).overlaid(request.view).set(setting::c64, false)});
            continue;
        }
        if (view[setting::page] == setting::comparePage) {
            stops.push_back({search, {}, view.overlaid(request.view), note.step});
            continue;
        }
        if (!search->covers(goal) && !search->seekNearby(goal, {}))
            search->build(task, goal);
        stops.push_back({search, search->seek(goal, task), view.overlaid(request.view)});
    }
    return stops;
}

// How many steps lie between a stop and the next, if the search goes straight from one to the
// other.
std::optional<Count> stepsBetween(const Stop &from, const Stop &to)
{
    if (from.search != to.search || from.placeInRace || to.placeInRace
        || to.step.number() < from.step.number())
        return std::nullopt;
    return std::max<Count>(to.step.number() - from.step.number(), 1) - 1;
}

bool fitsWithEveryStep(const std::vector<Stop> &stops)
{
    Count room = mostPages - std::min<Count>(mostPages, stops.size());
    for (std::size_t at = 1; at < stops.size(); ++at) {
        const Count between = stepsBetween(stops[at - 1], stops[at]).value_or(0);
        if (between > room)
            return false;
        room -= between;
    }
    return true;
}

Setup setupOf(const ExportRequest &request, const Lesson &lesson, const Stop &stop)
{
    Setup setup{request.scene, request.scene.theme, stop.view};
    Scene &scene = setup.scene;
    scene.puzzle = stop.search->puzzle();
    scene.convention.fill = lesson.fill.value_or(Fill::Rows);
    scene.showsAttacked = scene.showsAttacked && stop.view[setting::attacked];
    scene.c64Display = stop.view[setting::c64Display];
    if (request.keepsNumbering)
        scene.convention.numbering =
            stop.view.find(setting::numbering).value_or(scene.convention.numbering);
    if (!request.keepsTheme)
        return setup;

    // A handout is for paper, so it is light whatever the lesson was shown in.
    const Theme *named = Theme::find(stop.view[setting::theme]);
    setup.pageTheme = named != nullptr && !request.isSheet() ? named : &Theme::all().first();
    scene.theme = stop.view[setting::c64] ? &Theme::named("c64") : setup.pageTheme;
    if (stop.view[setting::c64] && !request.view.find(setting::listing))
        setup.view.set(setting::listing, "basic");
    return setup;
}

// A note of the Solutions page shows the solutions in place of the board.
void showSolutions(Slide &slide, const Stop &stop, const Task &task)
{
    const std::shared_ptr<Index> index = stop.search->solutions();
    if (stop.view[setting::page] != "solutions" || !index || !stop.search->extent().isWithinReach)
        return;
    Scene scene = slide.scene;
    scene.theme = slide.pageTheme;
    slide.panes = {solutionsFigure(*index, scene,
                                   stop.view[setting::classes] && scene.puzzle.isEmpty(), task)};
    slide.hasBoard = false;
}

// A note of the Compare page shows the two boards in place of the one.
void showRace(Slide &slide, const Stop &stop, const Task &task)
{
    if (!stop.placeInRace)
        return;
    Scene scene = slide.scene;
    scene.theme = slide.pageTheme;
    slide.panes = {raceFigure(
        scene, standingAt(scene.puzzle, stop.view[setting::rivals], *stop.placeInRace, task))};
    slide.hasBoard = false;
}

} // namespace

Document::Traits LessonDocument::traits() const
{
    const bool startsOnRun =
        !m_lesson.notes.isEmpty() && m_lesson.viewOf(0)[setting::page] == setting::repairPage;
    return {.takesPanes = true, .hasNotes = true, .chartsPairs = startsOnRun};
}

QList<Format> LessonDocument::formats(const ExportRequest &) const
{
    QList<Format> all = Format::forPictures();
    all.removeIf([](const Format &format) { return format.is(PictureFormat::Gif); });
    return all;
}

void LessonDocument::check(const ExportRequest &request) const
{
    if (m_lesson.notes.isEmpty())
        throw Failure(Text::tr("The lesson has no notes."));
    if (!request.format.isAmong(formats(request)))
        throw Failure(Text::tr("A lesson can be written as PDF, HTML, PNG or SVG."));
}

QString LessonDocument::fileName(const ExportRequest &, bool) const
{
    static const QRegularExpression notInNames(R"([^\p{L}\p{M}\p{N}]+)");
    const QString words =
        m_lesson.title.toLower().replace(notInNames, " ").left(60).simplified().replace(' ', '-');
    return words.isEmpty() ? Text::tr("%1-queens-lesson").arg(m_lesson.puzzle.size()) : words;
}

QString LessonDocument::describe(const ExportRequest &request) const
{
    return plural(Text::tr, QT_TRANSLATE_N_NOOP("Text", "%# {note|notes}"), request.count);
}

Storyboard LessonDocument::shoot(const ExportRequest &request, const Task &task) const
{
    Lesson lesson = m_lesson;
    lesson.notes = lesson.notes.mid(0, static_cast<qsizetype>(request.count));
    const std::vector<Stop> stops = findStops(request, lesson, task);
    const bool wantsEveryStep = request.format.is(PictureFormat::Html);
    const bool hasEveryStep = wantsEveryStep && fitsWithEveryStep(stops);
    std::map<const Search *, Step> furthest;
    for (const Stop &stop : stops)
        furthest[stop.search.get()] =
            std::ranges::max(furthest[stop.search.get()], stop.step, {}, &Step::number);

    Storyboard story{.title =
                         lesson.title.trimmed().isEmpty()
                             ? plural(Text::tr, QT_TRANSLATE_N_NOOP("Text", "%# {queen|queens}"),
                                      lesson.puzzle.size())
                             : lesson.title.simplified().left(longestTitle),
                     .skipsSteps = wantsEveryStep && !hasEveryStep};
    for (std::size_t at = 0; at < stops.size(); ++at) {
        task.report(static_cast<double>(at) / static_cast<double>(stops.size()));
        const Stop &stop = stops[at];
        const Count following = hasEveryStep && at + 1 < stops.size()
                                    ? stepsBetween(stop, stops[at + 1]).value_or(0)
                                    : 0;
        std::vector<Step> steps{stop.step};
        for (const auto cursor = stop.search->cursor(stop.step);
             steps.size() <= following && cursor->forward();)
            steps.push_back(cursor->step());

        std::vector<Slide> slides = shotsOf(*stop.search, steps, setupOf(request, lesson, stop),
                                            furthest[stop.search.get()], task);
        Slide &noted = slides.front();
        noted.note = lesson.notes[static_cast<qsizetype>(at)].text.trimmed();
        noted.label = Text::tr("Note %1 of %2, at step %3")
                          .arg(formatCount(at + 1), formatCount(stops.size()),
                               formatCount(stop.placeInRace.value_or(stop.step.number())));
        showSolutions(noted, stop, task);
        showRace(noted, stop, task);
        std::ranges::move(slides, std::back_inserter(story.slides));
    }
    return story;
}

} // namespace nqueens
