#pragma once

#include "board/puzzle.h"

#include <map>
#include <string_view>

// Local search: a queen in every row from the start, and moves that lessen their attacks.
namespace nqueens::local {

enum class RepairMethod : std::uint8_t { Conflicts, Hill, Anneal };
enum class Start : std::uint8_t { Greedy, Random };

// As the command line and lessons name them, in the order of the values.
constexpr std::array<std::string_view, 3> methodKeys{"conflicts", "hill", "anneal"};
constexpr std::array<std::string_view, 2> startKeys{"greedy", "random"};

constexpr int largestSize(RepairMethod method)
{
    return method == RepairMethod::Conflicts ? 10'000'000 : 200;
}
// All its queens may stand on one line, and a line counts in 16 bits.
constexpr int largestOwnStart = 10'000;

// All that decides a run.
struct Setup
{
    int size = 8;
    // Of the same size, without conflicts, and with a candidate in every row.
    std::optional<Puzzle> puzzle;
    RepairMethod method = RepairMethod::Conflicts;
    std::optional<Start> start;
    // If not empty, the first board, on allowed squares. Restarts still follow `start`.
    std::vector<int> ownStart;
    Count seed = 1;
    int sideways = 0;
    int restarts = 0;
    std::optional<Count> limit;
    // Of annealing, which cools from the first to the last.
    double firstTemperature = 1;
    double lastTemperature = 0.05;
    // By step, the moves that the user makes in place of the method.
    std::map<Count, Square> ownMoves;

    static constexpr double coldest = 0.001;
    static constexpr double hottest = 1000;

    bool cools() const
    {
        return coldest <= lastTemperature && lastTemperature <= firstTemperature
               && firstTemperature <= hottest;
    }
    Start startOrDefault() const;
    // The most steps after each start or restart.
    Count limitOrDefault() const;
    // Of annealing, in a step that has this many before it since the last start.
    double temperature(Count stepsBefore) const;

    bool allows(Square square) const
    {
        return !puzzle || contains(puzzle->candidates(square.row), square.column);
    }
    bool isGiven(Square square) const { return puzzle && puzzle->isGiven(square); }

    bool operator==(const Setup &) const = default;
};

// That annealing makes a move which adds `rise` pairs.
double chanceOfMove(int rise, double temperature);

} // namespace nqueens::local
