#pragma once

#include <cstdint>

namespace nqueens {

enum class Verdict : std::uint8_t {
    Correct,
    Wrong,
    Unreadable, // The window calls it Needs a look.
    Graded,     // The teacher has given points to what needed a look.
};

// All that a verdict depends on.
struct Evidence
{
    bool holdsAnswer = false;     // a board, a count or a plain "no solution"
    bool meetsTask = false;       // Some choice among its answers does.
    bool mayHideAnswer = false;   // Something that was not read could meet the task.
    bool isKnownMistake = false;  // The boards are exactly those that a faulty search prints.
    bool hasRejectedLine = false; // of a kind that the teacher has rejected
    bool hasOpenLine = false;     // A line, a board or a text file is not accounted for.
};

// The rule that docs/marking.md states.
constexpr Verdict verdictOn(const Evidence &seen)
{
    const bool cannotBeRight = seen.holdsAnswer && !seen.meetsTask && !seen.mayHideAnswer;
    if (cannotBeRight || seen.isKnownMistake || seen.hasRejectedLine)
        return Verdict::Wrong;
    return seen.meetsTask && !seen.hasOpenLine ? Verdict::Correct : Verdict::Unreadable;
}

} // namespace nqueens
