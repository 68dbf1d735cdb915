#include "features/lessons/lessondocument.h"

#include "backtracking/searchreel.h"
#include "core/failure.h"
#include "core/numbers.h"
#include "run/backtracking.h"

#include "backtracking/panesettings.h"
#include "core/text.h"
#include <QRegularExpression>
#include <map>

namespace nqueens {
namespace {

constexpr qsizetype longestTitle = 300;

// Where the lesson stands at one of its notes.
struct Stop
{
    std::shared_ptr<Reel> reel;
    Count place = 0;
    Puzzle puzzle; // as the search sees it
    View view;
    bool isOnSearch = true;
};

const Feature *featureOf(const View &view, const QList<Feature> &features)
{
    const auto found = std::ranges::find(features, view[setting::page], &Feature::page);
    return found != features.end() && found->makeReel ? &*found : nullptr;
}

std::vector<Stop> findStops(const Lesson &lesson, const QList<Feature> &features, const Task &task)
{
    struct Searched
    {
        std::shared_ptr<Search> search;
        std::map<const Feature *, std::pair<QVariant, std::shared_ptr<Reel>>> latestReels;
    };
    std::map<std::tuple<int, Prune, Pick, Order>, Searched> searches;
    std::vector<Stop> stops;
    View view = lesson.view;
    for (const Note &note : lesson.notes) {
        const Puzzle puzzle = lesson.puzzleOf(note);
        if (const std::vector<Conflict> conflicts = puzzle.conflicts(); !conflicts.empty())
            throw Failure(Narrator(puzzle, {}).describe(conflicts.front()));
        const Method method = lesson.methodOf(note);
        auto &[search, reels] = searches[{puzzle.size(), method.prune, method.pick, method.order}];
        if (!search)
            search = makeBacktrackingWith(
                Convention{lesson.fill.value_or(Fill::Rows)}.orient(puzzle), method);

        view = View().overlaid(view).overlaid(note.view);
        const Feature *feature = featureOf(view, features);
        const QVariant wanted = feature != nullptr && feature->subject != nullptr
                                    ? view.stored()[feature->subject->key]
                                    : QVariant();
        auto &[subject, reel] = reels[feature];
        if (std::exchange(subject, wanted) != wanted || !reel)
            reel = feature != nullptr ? feature->makeReel(search, view, task)
                                      : std::make_unique<SearchReel>(search);
        stops.push_back(
            {reel, reel->reach(note.step, task), search->puzzle(), view, feature == nullptr});
    }
    return stops;
}

// How many steps lie between a stop and the next, if the search goes straight from one to the
// other.
std::optional<Count> stepsBetween(const Stop &from, const Stop &to)
{
    if (from.reel != to.reel || !from.reel->hasSteps() || to.place < from.place)
        return std::nullopt;
    return std::max<Count>(to.place - from.place, 1) - 1;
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

SlideLook lookOf(const ExportRequest &request, const Lesson &lesson, const Stop &stop)
{
    SlideLook look{.scene = request.scene,
                   .view = stop.view.overlaid(request.view),
                   .arePanesChosen = request.view.find(setting::panes).has_value()};
    Scene &scene = look.scene;
    scene.puzzle = stop.puzzle;
    scene.convention.fill = lesson.fill.value_or(Fill::Rows);
    scene.showsAttacked = scene.showsAttacked && look.view[setting::attacked];
    scene.c64Display = look.view[setting::c64Display];
    if (request.keepsNumbering)
        scene.convention.numbering =
            look.view.find(setting::numbering).value_or(scene.convention.numbering);
    if (request.keepsTheme) {
        // A handout is for paper, so it is light whatever the lesson was shown in.
        const Theme *named = Theme::find(look.view[setting::theme]);
        look.pageTheme = named != nullptr && !request.isSheet() ? named : &Theme::all().first();
        const bool isC64 = stop.isOnSearch && look.view[setting::c64];
        scene.theme = isC64 ? &Theme::named("c64") : look.pageTheme;
        if (isC64 && !request.view.find(setting::listing))
            look.view.set(setting::listing, "basic");
    }
    look.skin = scene.theme->isC64() ? request.skin : nullptr;
    return look;
}

} // namespace

Document::Traits LessonDocument::traits() const
{
    const Feature *first =
        m_lesson.notes.isEmpty() ? nullptr : featureOf(m_lesson.viewOf(0), m_features);
    return {.takesPanes = true,
            .hasNotes = true,
            .ownPane = first != nullptr ? first->ownPane : QString()};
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
    const std::vector<Stop> stops = findStops(lesson, m_features, task);
    const bool wantsEveryStep = request.format.is(PictureFormat::Html);
    const bool hasEveryStep = wantsEveryStep && fitsWithEveryStep(stops);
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
        std::vector<Slide> slides =
            stop.reel->slides(stop.place, following + 1, lookOf(request, lesson, stop), task);
        Slide &noted = slides.front();
        noted.note = lesson.notes[static_cast<qsizetype>(at)].text.trimmed();
        noted.label =
            Text::tr("Note %1 of %2, at step %3")
                .arg(formatCount(at + 1), formatCount(stops.size()), formatCount(stop.place));

        std::ranges::move(slides, std::back_inserter(story.slides));
    }
    return story;
}

void offerLesson(ExportOffer &offer, LessonStage &stage, const QList<Feature> &features)
{
    Lesson lesson = stage.lesson().lesson();
    if (lesson.notes.isEmpty())
        return;
    // A lesson that was never saved has no view of its own yet.
    if (lesson.source.isEmpty())
        lesson.view = stage.view.forLesson().overlaid(lesson.view);
    ExportRequest request = stage.requestFor(std::make_shared<LessonDocument>(lesson, features), 1,
                                             lesson.notes.size());
    request.view = {};
    request.scene.showsAttacked = true;
    offer.sources.prepend({"notes", Text::tr("The lesson's notes"), request});
}

} // namespace nqueens
