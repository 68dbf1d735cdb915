#include "lessons/lessonplayer.h"

#include "lessons/methodsetting.h"

#include <QScopedValueRollback>

namespace nqueens {
namespace {

// A note is about its board, which a few more moves have made another.
constexpr Count longestStretch = 20;
constexpr double longestWaitSeconds = 8;
constexpr double briskSeconds = 4;

// A teacher who changes these for her room or her class does not want every note to undo it.
bool isTeachersOwn(const AnySetting *each)
{
    return QList<const AnySetting *>{&setting::theme,       &setting::animate,
                                     &setting::speed,       &setting::numbering,
                                     &setting::skipRejects, &setting::pauseAtSolutions}
        .contains(each);
}

} // namespace

LessonPlayer::LessonPlayer(Playback &playback, CurrentView &view, RepairPlayer &repair)
    : m_playback(playback), m_view(view), m_repair(repair)
{
    connect(&playback, &Playback::stepped, this, &LessonPlayer::followStep);
    connect(&repair.playback(), &Playback::stepped, this, &LessonPlayer::followStep);
    connect(&repair, &RepairPlayer::changed, this, [this] {
        markNotes();
        emit changed();
    });
    for (const auto signal : {&Playback::searchChanged, &Playback::conventionChanged}) {
        connect(&playback, signal, this, [this] {
            markNotes();
            emit changed();
        });
    }
}

Puzzle LessonPlayer::searchable(const Puzzle &puzzle)
{
    return puzzle.conflicts().empty() ? puzzle : Puzzle(puzzle.size());
}

void LessonPlayer::open(const Lesson &lesson)
{
    putAway();
    m_saved = m_lesson = lesson;
    m_history = {};
    m_place.reset();
    m_isPutAway = false;
    const auto show = [&] {
        const QScopedValueRollback navigating(m_isNavigating, true);
        View view = lesson.view;
        if (!lesson.source.isEmpty())
            view.set(setting::page, view[setting::page]);
        if (lesson.fill)
            view.remove(setting::fill);
        Convention convention = m_playback.convention();
        convention.fill = lesson.fill.value_or(convention.fill);
        m_playback.setPuzzle(searchable(lesson.puzzle), convention);
        if (!lesson.source.isEmpty() || !lesson.method.isPlain())
            chooseMethod(m_playback, lesson.method);
        m_view.applyFromLesson(view);
        if (lesson.notes.isEmpty())
            seek(lesson.step);
    };
    if (lesson.notes.isEmpty())
        show();
    else
        m_loan.borrowFor(show);
    markNotes();
    if (!lesson.notes.isEmpty())
        goToNote(0);
    emit changed();
    emit opened();
}

void LessonPlayer::showSize(int size)
{
    showPuzzle(searchable(m_lesson.puzzleOfSize(size)));
}

void LessonPlayer::showPuzzle(const Puzzle &puzzle)
{
    m_playback.setPuzzle(puzzle);
    if (!isUnderWay()) {
        m_applied.reset();
        m_loan.giveBack();
    }
}

bool LessonPlayer::isOnThisBoard(const Note &note) const
{
    const Puzzle &searched = m_playback.searchedPuzzle();
    if (note.size.value_or(m_lesson.puzzle.size()) != searched.size()
        || m_lesson.methodOf(note) != m_playback.search()->method())
        return false;
    const Convention written{m_lesson.fill.value_or(m_playback.convention().fill)};
    return written.orient(m_lesson.puzzleOf(note)) == searched;
}

bool LessonPlayer::isUnderWay() const
{
    // Trying another start or method is part of a lesson on local search, and does not end it.
    return !m_isPutAway
           && (m_repair.isInView() ? m_hasNotesOnRuns : !m_playback.options().pauseSteps.empty());
}

std::optional<qsizetype> LessonPlayer::currentNote() const
{
    if (!m_place || m_isPutAway || !isHere(*m_place))
        return std::nullopt;
    const Count first = m_lesson.notes.at(*m_place).step;
    const Count now = destination();
    // A file may put a note past the end of its search.
    const bool isInStretch = now >= first ? now - first <= longestStretch : shown().step().isLast();
    return isInStretch ? m_place : std::nullopt;
}

std::optional<qsizetype> LessonPlayer::noteAtThisStep() const
{
    const std::optional<qsizetype> note = notePassed();
    return note && m_lesson.notes.at(*note).step == shown().step().number() ? note : std::nullopt;
}

// Notes run in the order listed, which need not be that of their steps, and several may share one.
std::optional<qsizetype> LessonPlayer::notePassed() const
{
    const std::set<Count> &steps = shown().options().pauseSteps;
    const auto later = steps.upper_bound(shown().step().number());
    const qsizetype count = later == steps.begin() ? 0 : m_lesson.notes.size();
    for (qsizetype ahead = 0; ahead < count; ++ahead) {
        const qsizetype at = (m_place.value_or(0) + ahead) % count;
        if (m_lesson.notes.at(at).step == *std::prev(later) && isHere(at))
            return at;
    }
    return std::nullopt;
}

std::optional<qsizetype> LessonPlayer::nextNote() const
{
    const bool isBeforePlace = m_place && !currentNote() && isHere(*m_place)
                               && destination() < m_lesson.notes.at(*m_place).step;
    const qsizetype next = m_place.value_or(-1) + (isBeforePlace ? 0 : 1);
    return next < m_lesson.notes.size() ? std::optional(next) : std::nullopt;
}

std::optional<qsizetype> LessonPlayer::previousNote() const
{
    if (!m_place)
        return std::nullopt;
    const Note &passed = m_lesson.notes.at(*m_place);
    if (!isHere(*m_place) || destination() > passed.step)
        return m_place;
    return *m_place > 0 ? std::optional(*m_place - 1) : std::nullopt;
}

void LessonPlayer::followStep()
{
    if (m_isNavigating || m_lesson.notes.isEmpty() || (m_repair.isInView() && !m_repair.isReady()))
        return;
    if (m_heading && shown().isPlaying()) {
        emit changed();
        return;
    }
    std::optional<qsizetype> passed = std::exchange(m_heading, std::nullopt);
    const Count now = shown().step().number();
    if (!passed || m_lesson.notes.at(*passed).step != now)
        passed = shown().step().isLast() && currentNote() && m_lesson.notes.at(*m_place).step > now
                     ? m_place
                     : notePassed();
    if (passed && m_lesson.notes.at(*passed).step == now && passed != m_place
        && !m_view[setting::isAtWork])
        enterNote(*passed);
    else if (passed)
        m_place = passed;
    emit changed();
}

void LessonPlayer::enterNote(qsizetype note)
{
    m_place = note;
    m_heading.reset();
    m_isPutAway = false;
    const Note target = m_lesson.notes.at(note);
    const View wanted = m_lesson.viewOf(note);
    const std::optional<View> applied = std::exchange(m_applied, wanted);
    View view = wanted;
    for (const AnySetting *each : AnySetting::all()) {
        const bool isInsistedOn = target.view.stored().contains(each->key) && !isTeachersOwn(each);
        if (applied && !isInsistedOn && applied->stored()[each->key] == wanted.stored()[each->key])
            view.remove(*each);
    }
    if (wanted[setting::page] == setting::repairPage)
        view.set(setting::repair, wanted[setting::repair]);
    view.set(setting::page, wanted[setting::page]).remove(setting::fill);

    const QScopedValueRollback navigating(m_isNavigating, true);
    m_loan.borrowFor([&] {
        // An empty board has the same steps in either order, so there the teacher may switch.
        Convention convention = m_playback.convention();
        if (!applied || !m_lesson.puzzleOf(target).isEmpty())
            convention.fill = m_lesson.fill.value_or(convention.fill);
        m_playback.setPuzzle(searchable(m_lesson.puzzleOf(target)), convention);
        chooseMethod(m_playback, m_lesson.methodOf(target));
        m_view.applyFromLesson(view);
    });
}

void LessonPlayer::goToNote(qsizetype note)
{
    enterNote(note);
    {
        const QScopedValueRollback navigating(m_isNavigating, true);
        seek(m_lesson.notes.at(note).step);
    }
    emit changed();
}

void LessonPlayer::playToNextNote()
{
    const std::optional<qsizetype> next = nextNote();
    if (!next)
        return;
    const Count last = m_lesson.notes.at(*next).step;
    const Count now = shown().step().number();
    const bool canBeWatched =
        isUnderWay() && isHere(*next) && last > now && !shown().step().isLast()
        && (m_repair.isInView() ? m_repair.isReady()
                                : m_view[setting::page] == setting::searchPage);
    if (!canBeWatched || shown().state() != Playback::State::Paused) {
        goToNote(*next);
        return;
    }
    const auto steps = static_cast<double>(last - now);
    const Speed usual = shown().options().speed;
    m_heading = next;
    shown().playUntil(last, steps / usual.stepsPerSecond() <= longestWaitSeconds
                                ? usual
                                : Speed::of(steps / briskSeconds));
}

void LessonPlayer::putAway()
{
    m_isPutAway = true;
    m_heading.reset();
    m_applied.reset();
    {
        const QScopedValueRollback navigating(m_isNavigating, true);
        m_loan.giveBack();
    }
    emit changed();
}

void LessonPlayer::markNotes()
{
    std::set<Count> ofSearch;
    std::set<Count> ofRun;
    m_isHere.clear();
    m_hasNotesOnRuns = false;
    View view = m_lesson.view;
    for (const Note &note : std::as_const(m_lesson.notes)) {
        view.set(setting::page, note.view.find(setting::page).value_or(view[setting::page]));
        if (const std::optional<local::Setup> run = note.view.find(setting::repair))
            view.set(setting::repair, *run);
        const bool isOfRun = view[setting::page] == setting::repairPage;
        const bool fits =
            isOnThisBoard(note) && (!isOfRun || m_repair.isAskedFor(view[setting::repair]));
        m_hasNotesOnRuns = m_hasNotesOnRuns || isOfRun;
        if (fits)
            (isOfRun ? ofRun : ofSearch).insert(note.step);
        m_isHere << (fits && isOfRun == m_repair.isInView());
    }
    m_playback.setOption(&PlaybackOptions::pauseSteps, ofSearch);
    m_repair.playback().setOption(&PlaybackOptions::pauseSteps, ofRun);
}

Count LessonPlayer::destination() const
{
    return m_repair.isInView() ? m_repair.destination() : m_playback.destination();
}

void LessonPlayer::seek(Count step)
{
    if (m_repair.isInView())
        m_repair.seek(step);
    else
        m_playback.seek({.step = step});
}

} // namespace nqueens
