#include "features/lessons/lesson.h"

namespace nqueens {

View Lesson::viewOf(qsizetype note) const
{
    View sum = View().overlaid(view);
    for (const Note &earlier : notes.first(note + 1))
        sum = sum.overlaid(earlier.view);
    return sum;
}

bool Lesson::hasSameWork(const Lesson &other) const
{
    return title == other.title && notes == other.notes && draft == other.draft
           && (puzzle == other.puzzle || (isBlank() && other.isBlank()));
}

bool Lesson::wouldMoveNotes(const Puzzle &other) const
{
    const Lesson changed{other};
    return std::ranges::any_of(notes, [&](const Note &note) {
        const Puzzle written = puzzleOf(note);
        const Puzzle shown = changed.puzzleOfSize(written.size());
        // Every search has a step 0, but a note there must not lose the board that it is about.
        return shown != written && (note.step > 0 || written.size() != other.size());
    });
}

void Lesson::replacePuzzle(const Puzzle &other)
{
    for (Note &note : notes) {
        if (!note.size && other.size() != puzzle.size())
            note.size = puzzle.size();
    }
    puzzle = other;
}

} // namespace nqueens
