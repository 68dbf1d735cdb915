#pragma once

#include "follow/losses.h"
#include "follow/trail.h"

#include <string_view>

namespace nqueens::follow {

struct Finding
{
    enum class Kind : std::uint8_t { Attacked, LeftBehind, Skipped, Repeated };
    static constexpr std::array<std::string_view, 4> keys{"attacked", "left-behind", "skipped",
                                                          "repeated"};

    Kind kind = Kind::Attacked;
    Trail::Index step = 0; // One past the trail's steps is the end of the output.
    Trail::Index node = 0; // whose board it is about
    Square square;
    Square other = {};          // the attacker, or the queen that was left behind
    Trail::Index firstStep = 0; // that had the board which is repeated
    Loss lost = {};
    bool isMirrored = false; // The skipped square's mirror image was tried.
};

enum class Ending : std::uint8_t {
    Open, // The program is still running.
    Complete,
    AtSolution,
    MidSearch,
    MirrorHalf,
    Unknown,
    AtLimit,
    OffBoard,
};

enum class Cause : std::uint8_t {
    None,
    ColumnUntested,
    FallingUntested, // the diagonal that runs down to the right
    RisingUntested,
    DiagonalsUntested,
    LoopEndsEarly,
    LoopStartsLate,
    NeverLifted,
    Mirror,
    RunTwice,
};

struct Judgement
{
    static constexpr std::size_t mostFindings = 100'000;

    std::vector<Finding> findings; // in the order of their steps
    Ending ending = Ending::Unknown;
    Cause cause = Cause::None;
    Loss otherHalf;            // of a search of one mirror half
    bool hasGaps = false;      // It is not shown step by step, so nothing counts as skipped.
    bool hidesLastRow = false; // It may count a solution without printing it.
};

// `isWhole` says that the trail reaches the end of all that the program printed. Beyond a
// skipped square, it counts no more solutions than `enough`.
Judgement judge(const Trail &trail, bool isWhole, const Task &task, Count enough = unlimited);

} // namespace nqueens::follow
