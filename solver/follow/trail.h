#pragma once

#include "base/task.h"
#include "follow/reading.h"
#include "search/step.h"

namespace nqueens::follow {

// A program's search as a tree, and as the steps that walk it. Squares are as the search sees them.
struct Trail
{
    using Index = std::uint32_t;
    static constexpr Index never = std::numeric_limits<Index>::max();

    // One placing of a queen. The first node is the empty board, and parents precede children.
    struct Node
    {
        Index parent = 0;
        Index end = never; // the first node that is not below it
        Index placedAt = 0;
        Index liftedAt = never;
        Spot spot;
        bool isAttacked = false;
        bool isSolution = false;
        bool isPutBack = false; // It stayed on the board while an earlier queen was lifted.
    };

    // An attacked queen that is lifted at once is one step, a Reject.
    struct Step
    {
        Passage passage;
        Index node = 0;
        Event event = Event::Start;
    };

    Reading reading;
    std::vector<Node> nodes{Node()};
    std::vector<Step> steps{Step()};
    std::vector<Index> solutionSteps; // of the different ones

    Count boards = 0;
    Count placed = 0;
    Count leaps = 0;      // boards that are more than one placing away from the one before
    Count slips = 0;      // boards where one queen moved, and those after it stayed
    Count shrinkings = 0; // boards with fewer queens than the one before
    bool endsEmpty = false;
    bool isPastLimit = false;
    std::optional<Passage> offBoard; // where it stops for a queen outside the board

    bool hasChildren(Index node) const
    {
        return node + 1 < nodes.size() && nodes[node + 1].parent == node;
    }
    // The latest last.
    std::vector<Square> queensAt(Index node) const;
    // Whether its queens go along columns rather than along rows.
    bool fillsColumns() const;
};

// Follows the first entries of a printout.
Trail trailOf(const Printout &printout, const Reading &reading, std::size_t entries,
              const Task &task);

} // namespace nqueens::follow
