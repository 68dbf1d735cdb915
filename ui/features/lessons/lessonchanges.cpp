#include "features/lessons/lessonplayer.h"

namespace nqueens {
namespace {

// The editor's board is the puzzle even before it is searched, unless notes stand in the way.
Lesson withDraftTakenIn(Lesson lesson)
{
    if (lesson.draft && !lesson.wouldMoveNotes(*lesson.draft))
        lesson.replacePuzzle(*std::exchange(lesson.draft, std::nullopt));
    return lesson;
}

} // namespace

bool LessonPlayer::isModified() const
{
    return !m_saved || !withDraftTakenIn(m_lesson).hasSameWork(withDraftTakenIn(*m_saved));
}

Lesson LessonPlayer::snapshot() const
{
    Lesson lesson = withDraftTakenIn(m_lesson);
    if (lesson.isBlank() && !m_lesson.draft)
        lesson.puzzle = m_playback.puzzle();
    if (!lesson.notes.isEmpty()) {
        lesson.step = lesson.notes.first().step;
    } else {
        lesson.fill = m_playback.convention().fill;
        lesson.method = m_playback.search()->method().withoutOpening();
        if (lesson.method != m_playback.search()->method())
            lesson.step = 0;
        else if (lesson.puzzle == m_playback.puzzle())
            lesson.step = stepped().destination();
        else if (m_lesson.draft)
            lesson.step = 0;
    }
    // Once notes have views, the lesson's is what they build on.
    if (std::ranges::all_of(lesson.notes, [](const Note &note) { return note.view == View(); })) {
        View now = m_view.forLesson();
        // The places of the notes belong to the page that they have.
        if (!lesson.notes.isEmpty())
            now.remove(setting::page);
        lesson.view = lesson.view.overlaid(now).remove(setting::fill);
    }
    return lesson;
}

void LessonPlayer::markSaved(const std::optional<Lesson> &saved)
{
    m_saved = saved;
    emit changed();
}

Puzzle LessonPlayer::boardToEdit() const
{
    const int size = m_playback.puzzle().size();
    return m_lesson.draft && m_lesson.draft->size() == size ? *m_lesson.draft
                                                            : m_lesson.puzzleOfSize(size);
}

bool LessonPlayer::isLookElsewhere(const Puzzle &board) const
{
    return board.isEmpty() && board.size() != m_lesson.puzzle.size();
}

void LessonPlayer::setDraft(const Puzzle &board)
{
    if (board != m_lesson.puzzle && !isLookElsewhere(board))
        m_lesson.draft = board;
    else if (m_lesson.draft && m_lesson.draft->size() == board.size())
        m_lesson.draft.reset();
    emit changed();
}

bool LessonPlayer::wouldMoveNotes(const Puzzle &puzzle) const
{
    return !isLookElsewhere(puzzle) && m_lesson.wouldMoveNotes(puzzle);
}

void LessonPlayer::setPuzzle(const Puzzle &puzzle)
{
    if (!isLookElsewhere(puzzle)) {
        if (m_lesson.notes.isEmpty() || puzzle != m_lesson.puzzle)
            m_lesson.fill = m_playback.convention().fill;
        if (puzzle.size() != m_lesson.puzzle.size())
            m_history = {};
        m_lesson.replacePuzzle(puzzle);
    }
    setDraft(puzzle);
    showPuzzle(puzzle);
    markNotes();
    m_playback.restart();
    emit changed();
}

void LessonPlayer::setTitle(const QString &title)
{
    m_lesson.title = title;
    emit changed();
}

bool LessonPlayer::canNoteHere() const
{
    const Puzzle &shown = m_playback.puzzle();
    if (m_playback.search()->method().hasOpening())
        return false;
    if (m_lesson.notes.isEmpty())
        return m_lesson.puzzle.isEmpty() || m_lesson.puzzleOfSize(shown.size()) == shown;
    return isOnThisBoard({.size = shown.size(), .method = m_playback.search()->method()});
}

qsizetype LessonPlayer::addNote(const QString &text)
{
    Note note{
        .step = shown().place(), .text = text, .view = m_view.forLesson(), .isMarkdown = true};
    if (m_lesson.isBlank())
        m_lesson.puzzle = m_playback.puzzle();
    if (m_lesson.notes.isEmpty()) {
        m_lesson.fill = m_playback.convention().fill;
        m_lesson.view = m_lesson.view.overlaid(note.view);
        m_lesson.method = m_playback.search()->method();
    }
    if (const Method method = m_playback.search()->method(); method != m_lesson.method)
        note.method = method;
    if (const int size = m_playback.puzzle().size(); size != m_lesson.puzzle.size())
        note.size = size;
    qsizetype at = 0;
    while (at < m_lesson.notes.size() && !(isHere(at) && m_lesson.notes[at].step > note.step))
        ++at;
    m_history.endTyping();
    m_history.remember(m_lesson.notes, at);
    keepViewOf(at);
    m_lesson.notes.insert(at, note);
    m_applied = m_lesson.viewOf(at);
    m_isPutAway = false;
    notesChanged(at);
    return at;
}

void LessonPlayer::editNote(qsizetype note, const std::function<void(Note &)> &edit)
{
    Note edited = m_lesson.notes.at(note);
    edit(edited);
    if (edited == m_lesson.notes.at(note))
        return;
    m_history.remember(m_lesson.notes, note);
    m_lesson.notes[note] = edited;
    emit changed();
}

void LessonPlayer::retakeView(qsizetype note)
{
    m_history.remember(m_lesson.notes);
    keepViewOf(note + 1);
    // A place means nothing in what another page plays.
    if (m_transports.ownOf(m_lesson.viewOf(note)[setting::page]) != m_transports.ownInView())
        m_lesson.notes[note].step = shown().place();
    m_lesson.notes[note].view = m_lesson.notes[note].view.overlaid(m_view.forLesson());
    m_applied = m_lesson.viewOf(note);
    markNotes();
    emit changed();
}

void LessonPlayer::moveNote(qsizetype from, qsizetype to)
{
    m_history.remember(m_lesson.notes);
    for (const qsizetype note : {from, from + 1, to, to + 1})
        keepViewOf(note);
    m_lesson.notes.move(from, to);
    notesChanged(m_place == from ? std::optional(to) : std::nullopt);
}

void LessonPlayer::removeNote(qsizetype note)
{
    m_history.remember(m_lesson.notes);
    keepViewOf(note + 1);
    m_lesson.notes.remove(note);
    notesChanged(std::nullopt);
}

void LessonPlayer::undo()
{
    m_history.undo(m_lesson.notes);
    notesChanged(std::nullopt);
}

void LessonPlayer::redo()
{
    m_history.redo(m_lesson.notes);
    notesChanged(std::nullopt);
}

// A note builds on the views before it, so it takes them over before those change.
void LessonPlayer::keepViewOf(qsizetype note)
{
    if (note < m_lesson.notes.size())
        m_lesson.notes[note].view = m_lesson.notes[note].view.overlaid(m_lesson.viewOf(note));
}

void LessonPlayer::notesChanged(std::optional<qsizetype> place)
{
    m_heading.reset();
    m_place = place;
    markNotes();
    if (!m_place)
        m_place = notePassed();
    emit changed();
}

} // namespace nqueens
