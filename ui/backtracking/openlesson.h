#pragma once

#include "board/puzzle.h"

#include <QObject>

namespace nqueens {

// What the pages may know of the lesson that is open, which owns the teacher's puzzle.
class OpenLesson : public QObject
{
    Q_OBJECT

public:
    // It has neither notes nor a puzzle of its own.
    virtual bool isBlank() const = 0;
    virtual bool hasNotes() const = 0;
    virtual std::optional<qsizetype> noteAtThisStep() const = 0;

    // These two show a board without changing the lesson, whose puzzle comes back with its size.
    virtual void showSize(int size) = 0;
    virtual void showPuzzle(const Puzzle &puzzle) = 0;

    // What the editor should show at the size of the search.
    virtual Puzzle boardToEdit() const = 0;
    virtual void setDraft(const Puzzle &board) = 0;
    virtual void setPuzzle(const Puzzle &puzzle) = 0;
    virtual bool wouldMoveNotes(const Puzzle &puzzle) const = 0;

signals:
    void changed();
    void opened();
};

} // namespace nqueens
