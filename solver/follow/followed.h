#pragma once

#include "follow/judge.h"

namespace nqueens::follow {

// How much of a program's output a text is.
enum class Portion : std::uint8_t { Whole, SoFar, UpToLimit };

// Why an output cannot be followed.
enum class Obstacle : std::uint8_t { None, NoBoards, StaleEntries, NotStepByStep, OtherSize };

// A program's output, the search that it shows, and what is wrong with that.
struct Followed
{
    Transcript transcript;
    Printout::Form form = Printout::Form::Lists;
    Obstacle obstacle = Obstacle::None;
    Trail trail; // Without a step if there is an obstacle.
    Judgement judgement;
    bool hasOtherSizes = false; // The output has searches of them too, which are left out.

    int size() const { return trail.reading.size; }
    const std::vector<Finding> &findings() const { return judgement.findings; }
    // The step after the trail's says how the output ends, once it has.
    Count lastStep() const;
    // The end of the output has the passage of its last board.
    Passage passageAt(Count step) const;
    int lineAt(Count step) const { return transcript.lineAt(passageAt(step).offset); }
};

// The output is UTF-8, and within the transcript's limit.
Followed followOutput(std::string output, std::optional<int> size, Portion portion = Portion::Whole,
                      const Task &task = {});

} // namespace nqueens::follow
