#include "features/lessons/lessonplayer.h"

#include "backtracking/methodsetting.h"

#include <QScopedValueRollback>

namespace nqueens {
namespace {

// A note is about its board, which a few more moves have made another.
constexpr Count longestStretch = 20;
constexpr Count mostClicks = 12;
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

LessonPlayer::LessonPlayer(Playback &playback, CurrentView &view, Transports &transports)
    : m_playback(playback), m_view(view), m_transports(transports)
{
    connect(&transports, &Transports::moved, this, &LessonPlayer::followStep);
    connect(&transports, &Transports::changed, this, [this] {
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
        m_view.set(setting::fill, lesson.fill.value_or(m_view[setting::fill]));
        m_playback.setPuzzle(searchable(lesson.puzzle));
        if (!lesson.source.isEmpty() || !lesson.method.isPlain())
            chooseMethod(m_playback, lesson.method);
        m_view.applyFromLesson(view);
        if (lesson.notes.isEmpty())
            stepped().goTo(lesson.step);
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
    // Trying another start or method on a page is part of the lesson there, and does not end it.
    return !m_isPutAway
           && (m_transports.ownInView() != nullptr ? m_notedPages.contains(m_view[setting::page])
                                                   : !m_playback.stops().empty());
}

std::optional<qsizetype> LessonPlayer::currentNote() const
{
    if (!m_place || m_isPutAway || !isHere(*m_place))
        return std::nullopt;
    const Count first = m_lesson.notes.at(*m_place).step;
    const Count now = shown().destination();
    // A file may put a note past the end of its search.
    const bool isInStretch = now >= first ? now - first <= longestStretch : shown().isAtEnd();
    return isInStretch ? m_place : std::nullopt;
}

std::optional<qsizetype> LessonPlayer::noteAtThisStep() const
{
    const std::optional<qsizetype> note = notePassed();
    return note && m_lesson.notes.at(*note).step == shown().place() ? note : std::nullopt;
}

// Notes run in the order listed, which need not be that of their steps, and several may share one.
std::optional<qsizetype> LessonPlayer::notePassed() const
{
    const std::set<Count> &steps = shown().stops();
    const auto later = steps.upper_bound(shown().place());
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
                               && shown().destination() < m_lesson.notes.at(*m_place).step;
    const qsizetype next = m_place.value_or(-1) + (isBeforePlace ? 0 : 1);
    return next < m_lesson.notes.size() ? std::optional(next) : std::nullopt;
}

std::optional<qsizetype> LessonPlayer::previousNote() const
{
    if (!m_place)
        return std::nullopt;
    const Note &passed = m_lesson.notes.at(*m_place);
    if (!isHere(*m_place) || shown().destination() > passed.step)
        return m_place;
    return *m_place > 0 ? std::optional(*m_place - 1) : std::nullopt;
}

void LessonPlayer::followStep()
{
    if (m_isNavigating || m_lesson.notes.isEmpty() || !shown().isReady())
        return;
    // A jump that is under way has not passed the place that it starts from.
    if (!shown().isPlaying() && shown().place() != shown().destination())
        return;
    const Count now = shown().place();
    const bool isOnTheWay = m_heading && isHere(*m_heading) && now >= m_headedFrom
                            && now < m_lesson.notes.at(*m_heading).step && !shown().isAtEnd();
    if (isOnTheWay || (m_heading && shown().isPlaying())) {
        emit changed();
        return;
    }
    std::optional<qsizetype> passed = std::exchange(m_heading, std::nullopt);
    if (!passed || m_lesson.notes.at(*passed).step != now)
        passed = shown().isAtEnd() && currentNote() && m_lesson.notes.at(*m_place).step > now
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
    // What only lessons keep belongs to the note, so it is the same as in an export.
    View whole = View::defaults().overlaid(wanted);
    for (const auto &[page, own] : m_transports.owned())
        whole.remove(*own.subject);
    for (const AnySetting *each : AnySetting::all()) {
        if (each->kept == setting::InLessons)
            view.take(*each, whole);
    }
    if (const Transports::Own *own = m_transports.ownOf(wanted[setting::page]))
        view.take(*own->subject, View::defaults().overlaid(wanted));
    view.set(setting::page, wanted[setting::page]).remove(setting::fill);

    const QScopedValueRollback navigating(m_isNavigating, true);
    m_loan.borrowFor([&] {
        // An empty board has the same steps in either order, so there the teacher may switch.
        if (m_lesson.fill && (!applied || !m_lesson.puzzleOf(target).isEmpty()))
            m_view.set(setting::fill, *m_lesson.fill);
        m_playback.setPuzzle(searchable(m_lesson.puzzleOf(target)));
        chooseMethod(m_playback, m_lesson.methodOf(target));
        m_view.applyFromLesson(view);
    });
}

void LessonPlayer::goToNote(qsizetype note)
{
    enterNote(note);
    {
        const QScopedValueRollback navigating(m_isNavigating, true);
        shown().goTo(m_lesson.notes.at(note).step);
    }
    emit changed();
}

bool LessonPlayer::showsSteps(const QString &page) const
{
    return page == setting::searchPage || m_transports.ownOf(page) != nullptr;
}

void LessonPlayer::playToNextNote()
{
    const std::optional<qsizetype> next = nextNote();
    if (!next)
        return;
    const Count last = m_lesson.notes.at(*next).step;
    const bool isAhead = isUnderWay() && isHere(*next) && last > shown().place()
                         && !shown().isAtEnd() && showsSteps(m_view[setting::page]);
    const Count from = !isAhead ? 0 : m_heading ? m_headedFrom : shown().place();
    Approach approach = m_lesson.notes.at(*next).approach;
    if (approach == Approach::ByDistance)
        approach = !isAhead                    ? Approach::Jump
                   : last - from <= mostClicks ? Approach::Steps
                                               : Approach::Play;
    const bool isThere = isHere(*next) && last == shown().place();
    const bool isJumping = !m_heading && shown().place() != shown().destination();
    const bool canBeWatched = approach != Approach::Jump && last > 0 && !isThere && !isJumping
                              && !shown().isPlaying()
                              && showsSteps(m_lesson.viewOf(*next)[setting::page]);
    if (canBeWatched && !isAhead) {
        enterNote(*next);
        const QScopedValueRollback navigating(m_isNavigating, true);
        shown().goTo(0);
    }
    if (!canBeWatched || !shown().isReady()) {
        goToNote(*next);
        return;
    }
    m_heading = next;
    m_headedFrom = from;
    const auto steps = static_cast<double>(last - from);
    const Speed usual = m_view[setting::speed];
    if (approach == Approach::Play)
        shown().playUntil(last, steps / usual.stepsPerSecond() <= longestWaitSeconds
                                    ? usual
                                    : Speed::of(steps / briskSeconds));
    else if (isAhead)
        shown().make(Move::StepOn);
    emit changed();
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
    std::map<const Transports::Own *, std::set<Count>> stops;
    m_isHere.clear();
    m_notedPages.clear();
    View view = m_lesson.view;
    for (const Note &note : std::as_const(m_lesson.notes)) {
        view.take(setting::page, note.view);
        for (const auto &[page, each] : m_transports.owned())
            view.take(*each.subject, note.view);
        m_notedPages << view[setting::page];
        const Transports::Own *own = m_transports.ownOf(view[setting::page]);
        const bool fits = isOnThisBoard(note) && (own == nullptr || own->plays(view));
        if (fits)
            stops[own].insert(note.step);
        m_isHere << (fits && own == m_transports.ownInView());
    }
    m_playback.setStops(stops[nullptr]);
    for (const auto &[page, own] : m_transports.owned())
        own.transport->setStops(stops[&own]);
}

Transport &LessonPlayer::stepped() const
{
    const Transports::Own *own = m_transports.ownInView();
    return own != nullptr && own->countsSteps ? shown() : m_playback;
}

} // namespace nqueens
