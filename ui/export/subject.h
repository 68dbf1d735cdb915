#pragma once

#include "index/solutions.h"
#include "lessons/lesson.h"
#include "paint/treefigure.h"
#include "playback/scoreboard.h"

#include <memory>
#include <set>
#include <variant>

namespace nqueens {

// Consecutive steps. The search's end may cut them short.
struct StepsSubject
{
    Count first = 0;
    Count count = 1;
};

struct SolutionsSubject
{
    SolutionRange range;
    // Where the solutions are listed, if that is not Plain's search of the whole puzzle.
    std::shared_ptr<Index> list;
    // The squares of the Solutions page's filter, if that is on. The range then counts those that
    // pass, but each solution keeps its number in the whole search.
    std::optional<std::set<Square>> filter;
    // Whether a list with no solution in it is an error, as it is for any start past the first.
    bool needsFirst = false;

    bool startsPast(Count total) const
    {
        return range.from > total && (needsFirst || range.from > 1);
    }
};

struct TreeSubject
{
    std::optional<Count> untilStep; // Without it, the whole tree.
    TreeNumbers numbers = TreeNumbers::None;
    TreeNodes nodes = TreeNodes::Circles;
    // Without these, as much as stays legible.
    std::optional<int> depth;
    std::optional<bool> hasRejected;
};

struct LessonSubject
{
    Lesson lesson;
    // Whether the lesson's own choice goes before that of the request's scene.
    bool keepsTheme = true;
    bool keepsNumbering = true;
};

struct ComparisonSubject
{
    Standing standing;
    bool hasScores = true; // the table and the chart
    Scores scores;         // as far as they are known
    Until charted = Until::FirstSolution;
};

// What an export shows. Its items are the steps, the solutions or the notes, or else it is one.
using Subject =
    std::variant<StepsSubject, SolutionsSubject, TreeSubject, LessonSubject, ComparisonSubject>;

// The number of the first item, and how many are asked for.
Count firstNumber(const Subject &subject);
Count itemCount(const Subject &subject);
// The same subject with other items. A tree stays as it is, and a lesson keeps its first notes.
Subject withItems(Subject subject, Count first, Count count);

// For a subject that starts after the last of `total` steps or solutions.
[[noreturn]] void failPastTheEnd(const Subject &subject, Count total);

} // namespace nqueens
