#include "features/lessons/lessonreel.h"

#include "backtracking/panesettings.h"
#include "backtracking/searchreel.h"
#include "core/failure.h"
#include "core/numbers.h"
#include "core/text.h"
#include "run/backtracking.h"

namespace nqueens {

namespace {

QVariant subjectOf(const Feature *feature, const View &view)
{
    return feature != nullptr && feature->subject != nullptr ? view.stored()[feature->subject->key]
                                                             : QVariant();
}

} // namespace

const Feature *featureOf(const View &view, const QList<Feature> &features)
{
    const auto found = std::ranges::find(features, view[setting::page], &Feature::page);
    return found != features.end() && found->makeReel ? &*found : nullptr;
}

std::vector<Count> gapsOf(const Lesson &lesson, const QList<Feature> &features)
{
    std::vector<Count> gaps(lesson.notes.size());
    View view = lesson.view;
    std::tuple<const Feature *, QVariant, Puzzle, Method> before;
    for (qsizetype at = 0; at < lesson.notes.size(); ++at) {
        const Note &note = lesson.notes[at];
        view = View().overlaid(view).overlaid(note.view);
        const Feature *feature = featureOf(view, features);
        const std::tuple played(feature, subjectOf(feature, view), lesson.puzzleOf(note),
                                lesson.methodOf(note));
        const bool goesOn = std::exchange(before, played) == played && at > 0
                            && note.step > lesson.notes[at - 1].step;
        if (goesOn && (feature == nullptr || feature->hasSteps))
            gaps[at - 1] = note.step - lesson.notes[at - 1].step - 1;
    }
    return gaps;
}

QString titleOf(const Lesson &lesson)
{
    constexpr qsizetype longest = 300;
    return lesson.title.trimmed().isEmpty() ? Text::tr("N-Queens")
                                            : lesson.title.simplified().left(longest);
}

QString labelOf(const Lesson &lesson, qsizetype note, const Slide &slide, Count place)
{
    const QString number = formatCount(note + 1);
    const QString count = formatCount(lesson.notes.size());
    return slide.label.isEmpty()
               ? Text::tr("Note %1 of %2").arg(number, count)
               : Text::tr("Note %1 of %2, at step %3").arg(number, count, formatCount(place));
}

LessonReel::LessonReel(const Lesson &lesson, const QList<Feature> &features, const Task &task)
{
    struct Searched
    {
        std::shared_ptr<Search> search;
        std::map<const Feature *, std::pair<QVariant, std::shared_ptr<Reel>>> latestReels;
    };
    std::map<std::tuple<int, Prune, Pick, Order>, Searched> searches;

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
        const QVariant wanted = subjectOf(feature, view);
        auto &[subject, reel] = reels[feature];
        if (std::exchange(subject, wanted) != wanted || !reel)
            reel = feature != nullptr ? feature->makeReel(search, view, task)
                                      : std::make_unique<SearchReel>(search);
        m_stops.push_back(
            {reel, reel->reach(note.step, task), search->puzzle(), view, feature == nullptr});
    }
}

SlideLook LessonReel::lookOf(const ExportRequest &request, const Lesson &lesson, const Stop &stop)
{
    SlideLook look{.scene = request.scene,
                   .view = stop.view.overlaid(request.view),
                   .arePanesChosen = request.view.find(setting::panes).has_value()};
    Scene &scene = look.scene;
    scene.puzzle = stop.puzzle;
    scene.convention.fill = lesson.fill.value_or(Fill::Rows);
    scene.showsAttacked = scene.showsAttacked && look.view[setting::attacked];
    scene.c64Display = look.view[setting::c64Display];
    scene.hasCrtLook = look.view[setting::crt];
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

std::vector<Slide> LessonReel::slides(const Lesson &lesson, qsizetype note, Count following,
                                      const ExportRequest &request, const Task &task) const
{
    const Stop &stop = m_stops[note];
    // A file may put a note past the end of its search.
    const Count next = following > 0 ? m_stops[note + 1].place : 0;
    const Count count = next > stop.place ? std::min(following + 1, next - stop.place) : 1;
    std::vector<Slide> slides =
        stop.reel->slides(stop.place, count, lookOf(request, lesson, stop), task);
    Note shown = lesson.notes[note];
    shown.text = shown.text.trimmed();
    slides.front().note = shown.shownText();
    slides.front().label = labelOf(lesson, note, slides.front(), stop.place);
    return slides;
}

} // namespace nqueens
