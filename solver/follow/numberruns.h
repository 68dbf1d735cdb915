#pragma once

#include "answers/writtenboard.h"
#include "base/task.h"
#include "follow/printout.h"

namespace nqueens::follow {

using Numbers = std::span<const std::int8_t>;

// Stands for -1, None and their like.
constexpr std::int8_t noQueen = -1;

// Every run of small numbers in a text, and its lines of "place" and "remove". Marking's finders
// pass over a board of one or two queens, which means something only among its neighbours.
struct NumberRuns
{
    // What holds one board.
    enum class Unit : std::uint8_t { Line, Paragraph, Digits };

    struct Run
    {
        Passage passage;
        Signature label = 0; // the words before it, and its bracket
        std::uint32_t firstNumber = 0;
        std::uint8_t count = 0;
        char bracket = 0;
        bool isPaired = false; // Two numbers alone may be a pair too.
        bool isChess = false;
    };

    NumberRuns(std::string_view text, Unit unit, const Task &task);

    Numbers numbersOf(const Run &run) const
    {
        return Numbers(numbers).subspan(run.firstNumber, run.count);
    }

    std::vector<Run> runs;
    std::vector<std::int8_t> numbers;
    Printout moves{Printout::Form::Moves};
    bool areMovesSentences = false;
    bool isPastLimit = false;
};

} // namespace nqueens::follow
