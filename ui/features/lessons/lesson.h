#pragma once

#include "search/method.h"
#include "show/view.h"

#include "board/convention.h"
#include "board/puzzle.h"
#include "show/richtext.h"
#include <QJsonObject>
#include <QList>

namespace nqueens {

// How the clicker gets to a note.
enum class Approach : std::uint8_t { ByDistance, Steps, Play, Jump };

struct Note
{
    Count step = 0; // its place in what its page plays
    QString text;
    std::optional<int> size; // of an empty board, in place of the lesson's puzzle
    QJsonObject source;      // as it was read, for the keys that this version does not know
    View view;
    std::optional<Method> method; // in place of the lesson's

    bool isMarkdown = false;
    QString cue = {}; // for the speaker alone
    Approach approach = Approach::ByDistance;

    RichText shownText() const
    {
        return isMarkdown ? RichText::fromMarkdown(text) : RichText::plain(text);
    }
    bool operator==(const Note &) const = default;
};

struct Lesson
{
    static constexpr int newestFormat = 2;
    static constexpr int mostMegabytes = 4;

    Puzzle puzzle;
    std::optional<Fill> fill;
    QString title;
    Count step = 0;
    View view;
    QList<Note> notes;
    QJsonObject source; // empty if it was read from a plain puzzle file
    // A board set up in the editor that cannot be the puzzle yet, since the notes would not fit it.
    std::optional<Puzzle> draft;
    QByteArray fingerprint; // of the file that it was read from
    Method method;

    Puzzle puzzleOfSize(int size) const { return size == puzzle.size() ? puzzle : Puzzle(size); }
    Puzzle puzzleOf(const Note &note) const
    {
        return puzzleOfSize(note.size.value_or(puzzle.size()));
    }
    Method methodOf(const Note &note) const { return note.method.value_or(method); }

    // The lesson's view, under those of the notes up to this one.
    View viewOf(qsizetype note) const;

    // The same puzzle, draft, title and notes. An empty board without notes is no work at any size.
    bool hasSameWork(const Lesson &other) const;
    bool isBlank() const { return notes.isEmpty() && puzzle.isEmpty(); }
    // Whether that puzzle would leave notes on steps of another search than they were written for.
    bool wouldMoveNotes(const Puzzle &other) const;
    // The notes keep their sizes.
    void replacePuzzle(const Puzzle &other);
};

} // namespace nqueens
