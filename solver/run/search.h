#pragma once

#include "base/task.h"
#include "run/position.h"
#include "search/goal.h"
#include "search/treenode.h"

#include <memory>

namespace nqueens {

class Index;

// A place in a search that moves both ways. It belongs to one thread, and must not outlive its
// search.
class Cursor
{
public:
    virtual ~Cursor() = default;

    virtual const Step &step() const = 0;
    // Both return false, and stay put, at their end of the search.
    virtual bool forward() = 0;
    virtual bool back() = 0;
    // Moves on to the goal, by leaps where it can. `keepGoing` is asked every millisecond or so.
    // Returns whether the goal or the end was reached.
    virtual bool advance(const Goal &goal, const Task &task,
                         const std::function<bool()> &keepGoing) = 0;
};

// How long a search is, as far as that is known.
struct Extent
{
    Step furthest;
    bool isWithinReach = true; // It can be built to its end in about a minute.
    // Estimates for the whole search. They steer progress, and never enter an answer.
    double steps = 0;
    double nodes = 0;
    double solutions = 0;

    bool isComplete() const { return furthest.isLast(); }
};

// One way of solving one puzzle, as every view and export sees it. Any number of threads can use
// it at once.
class Search
{
public:
    virtual ~Search() = default;

    // As the search sees it.
    virtual const Puzzle &puzzle() const = 0;
    virtual Method method() const = 0;
    virtual Position position(const Step &step) const = 0;
    virtual std::unique_ptr<Cursor> cursor(const Step &at) = 0;

    virtual Extent extent() const = 0;
    // Works ahead on all the task's threads, so that any seek up to the goal is quick.
    virtual void build(const Task &task, const Goal &goal = {}) = 0;
    // Tells the search of a step that a cursor has reached.
    virtual void note(const Step &step) = 0;
    // `nearby` is any step, and saves time when it lies shortly before the goal.
    virtual Step seek(const Goal &goal, const Task &task = {}, const Step &nearby = {}) = 0;
    // The same if it takes only a moment.
    virtual std::optional<Step> seekNearby(const Goal &goal, const Step &nearby) = 0;
    // The solutions up to about this step, if that is known without a seek.
    virtual std::optional<Count> solutionsAround(Count step, Count tolerance) const = 0;

    // The part of the tree up to a step that the rules open, parents before their children.
    virtual std::vector<TreeNode> outline(const Step &until, const OutlineRules &rules,
                                          const Task &task) = 0;

    // The node at which it finds a solution that is given row by row.
    virtual Path pathTo(const Queens &solution) const = 0;

    // Lists the puzzle's solutions under Plain's numbers.
    virtual std::shared_ptr<Index> solutions() const = 0;

    bool covers(const Goal &goal) const
    {
        const Step furthest = extent().furthest;
        return furthest.isLast() || goal.isReachedBy(furthest);
    }
};

using SearchMaker = std::function<std::shared_ptr<Search>(const Puzzle &puzzle)>;

} // namespace nqueens
