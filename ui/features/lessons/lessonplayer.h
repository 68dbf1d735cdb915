#pragma once

#include "backtracking/openlesson.h"
#include "backtracking/playback.h"
#include "features/lessons/conventionloan.h"
#include "features/lessons/notehistory.h"
#include "show/currentview.h"
#include "show/transports.h"
#include <QSet>

namespace nqueens {

// The lesson that is open, and where the class is in it. lessonplayer.cpp moves through the notes,
// and lessonchanges.cpp changes the lesson.
class LessonPlayer final : public OpenLesson
{
    Q_OBJECT

public:
    LessonPlayer(Playback &playback, CurrentView &view, Transports &transports);

    const Lesson &lesson() const { return m_lesson; }
    bool isBlank() const override { return m_lesson.isBlank(); }
    bool hasNotes() const override { return !m_lesson.notes.isEmpty(); }
    // A lesson whose puzzle has conflicts is kept, but the search stays on its empty board.
    void open(const Lesson &lesson);

    void showSize(int size) override;

    void showPuzzle(const Puzzle &puzzle) override;

    // The note whose stretch of the search the class is in.
    std::optional<qsizetype> currentNote() const;
    std::optional<qsizetype> noteAtThisStep() const override;
    std::optional<qsizetype> nextNote() const;
    std::optional<qsizetype> previousNote() const;
    // Whether the board shown has notes, and the teacher has not put them away.
    bool isUnderWay() const;
    // Whether the note's place is in what is now shown: the same search, run or race.
    bool isHere(qsizetype note) const { return m_isHere.value(note); }
    bool hasBorrowedConvention() const { return m_loan.isBorrowed(); }

    void goToNote(qsizetype note);
    // As that note asks: by one step, by playing or at once. Asked again while it plays, it jumps.
    void playToNextNote();
    // Until a note is gone to again. The teacher has her own convention back.
    void putAway();

    // The one rule: there is unsaved work while the puzzle, the editor's board, the title or the
    // notes differ from the file's. The step and the view are saved too, but are no work.
    bool isModified() const;
    // What saving writes.
    Lesson snapshot() const;
    // `saved` is lesson() as it was when its snapshot was taken. Nothing marks all of it unsaved.
    void markSaved(const std::optional<Lesson> &saved);

    Puzzle boardToEdit() const override;
    void setDraft(const Puzzle &board) override;
    void setPuzzle(const Puzzle &puzzle) override;
    bool wouldMoveNotes(const Puzzle &puzzle) const override;
    void setTitle(const QString &title);

    // Not on a search that is none of the lesson's.
    bool canNoteHere() const;
    // At the step and with the view that are showing. Returns its place.
    qsizetype addNote(const QString &text);
    void editNote(qsizetype note, const std::function<void(Note &)> &edit);
    void endTyping() { m_history.endTyping(); }
    void retakeView(qsizetype note);
    void moveNote(qsizetype from, qsizetype to);
    void removeNote(qsizetype note);
    const NoteHistory &history() const { return m_history; }
    void undo();
    void redo();

private:
    static Puzzle searchable(const Puzzle &puzzle);
    bool isOnThisBoard(const Note &note) const;
    Transport &shown() const { return m_transports.shown(); }
    // That of a lesson without notes, which is a step of the search or of a run.
    Transport &stepped() const;
    bool isLookElsewhere(const Puzzle &board) const;
    std::optional<qsizetype> notePassed() const;
    bool showsSteps(const QString &page) const;
    void followStep();
    void enterNote(qsizetype note);
    void markNotes();
    void keepViewOf(qsizetype note);
    void notesChanged(std::optional<qsizetype> place);

    Playback &m_playback;
    CurrentView &m_view;
    Transports &m_transports;
    ConventionLoan m_loan{m_view};
    Lesson m_lesson;
    std::optional<Lesson> m_saved = m_lesson;
    NoteHistory m_history;

    std::optional<qsizetype> m_place;   // the note last passed
    std::optional<qsizetype> m_heading; // the note that the clicker is on its way to
    Count m_headedFrom = 0;
    std::optional<View> m_applied; // what the lesson last asked for
    QList<bool> m_isHere;
    QSet<QString> m_notedPages;
    bool m_isPutAway = false;
    bool m_isNavigating = false;
};

} // namespace nqueens
