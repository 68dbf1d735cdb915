#pragma once

#include "board/puzzle.h"
#include "search/path.h"
#include <string_view>
#include <utility>

namespace nqueens {

enum class Event : std::uint8_t { Start, Reject, Place, Solution, Backtrack, Remove };

class EventSet
{
public:
    constexpr bool has(Event event) const { return (m_bits & bit(event)) != 0; }
    constexpr bool isEmpty() const { return m_bits == 0; }
    constexpr EventSet with(Event event, bool member = true) const
    {
        EventSet changed;
        changed.m_bits = member ? m_bits | bit(event) : m_bits & ~bit(event);
        return changed;
    }
    constexpr bool operator==(const EventSet &) const = default;

private:
    static constexpr unsigned bit(Event event) { return 1U << static_cast<unsigned>(event); }

    unsigned m_bits = 0;
};

struct Counters
{
    Count tried = 0;
    Count placed = 0;
    Count removed = 0;
    Count backtracks = 0;
    Count solutions = 0;

    constexpr Count steps() const { return tried + removed + backtracks + solutions; }
    constexpr bool operator==(const Counters &) const = default;
};

// With the keys that the data formats give them.
constexpr std::array<std::pair<std::string_view, Count Counters::*>, 5> namedCounters{
    {{"tried", &Counters::tried},
     {"placed", &Counters::placed},
     {"removed", &Counters::removed},
     {"backtracks", &Counters::backtracks},
     {"solutions", &Counters::solutions}}};

// How many queens a stretch of the search places at each depth.
using Tally = std::array<Count, maxSize>;

// What a whole subtree adds. Every counter follows from it.
struct Subtotal
{
    Tally placed{};
    Count rejected = 0;
};

// An event and the whole state of the search just after it. The search resumes, in either
// direction, from any step.
struct Step
{
    Event event = Event::Start;
    int column = 0; // that was rejected, filled or emptied, numbered as a path's choices are
    Path path;
    Counters counters;
    Tally placedInRow{}; // by depth, which is the row unless the method picks its rows

    constexpr Count number() const { return counters.steps(); }
    constexpr bool isLast() const { return event == Event::Backtrack && path.isEmpty(); }
    // How many of its first queens stand on the first square that was tried in their rows.
    constexpr int firstChoices() const
    {
        int depth = 0;
        while (depth < path.count() && path[depth] == 0)
            ++depth;
        return depth;
    }
    constexpr bool entersSubtree() const { return event == Event::Start || event == Event::Place; }
    constexpr bool hasSquare() const
    {
        return event == Event::Reject || event == Event::Place || event == Event::Remove;
    }
    // How many queens were placed before the one that the event is about.
    constexpr int depth() const
    {
        return path.count() - (event == Event::Place || event == Event::Solution ? 1 : 0);
    }
    constexpr bool operator==(const Step &) const = default;
};

// In the plain search, whose depths are the rows from the top.
constexpr Square squareOf(const Step &step)
{
    return {step.depth(), step.column};
}

// Given queens come first, top down, then the placed ones, top down.
std::optional<Square> firstAttacker(const Puzzle &puzzle, const Queens &queens, Square target);
std::optional<Square> firstAttacker(const Puzzle &puzzle, std::vector<Square> queens,
                                    Square target);

} // namespace nqueens
