#include "run/backtracking.h"

#include "index/tree.h"

namespace nqueens {
namespace {

class IndexCursor final : public Cursor
{
public:
    IndexCursor(Index &index, const Step &at) : m_index(index), m_stepper(index.stepperAt(at)) {}

    const Step &step() const override { return m_stepper.step(); }
    bool forward() override { return m_stepper.forward(); }
    bool back() override { return m_stepper.back(); }
    bool advance(const Goal &goal, const Task &task,
                 const std::function<bool()> &keepGoing) override
    {
        return m_index.advance(m_stepper, goal, task, keepGoing);
    }

private:
    Index &m_index;
    Stepper m_stepper;
};

class Backtracking final : public Search
{
public:
    Backtracking(const Puzzle &puzzle, Method method)
        : m_index(std::make_shared<Index>(puzzle, method)),
          m_plainIndex(method.isPlain() ? m_index : std::make_shared<Index>(puzzle))
    {}

    const Puzzle &puzzle() const override { return m_index->puzzle(); }
    Method method() const override { return m_index->method(); }
    Position position(const Step &step) const override
    {
        return backtrackingPosition(puzzle(), step, method());
    }
    std::unique_ptr<Cursor> cursor(const Step &at) override
    {
        return std::make_unique<IndexCursor>(*m_index, at);
    }

    Extent extent() const override
    {
        const Plan &plan = m_index->plan();
        return {m_index->furthest(), plan.isWithinReach(), plan.steps, plan.nodes, plan.solutions};
    }
    void build(const Task &task, const Goal &goal) override { m_index->build(task, goal); }
    void note(const Step &step) override { m_index->note(step); }
    Step seek(const Goal &goal, const Task &task, const Step &nearby) override
    {
        return m_index->seek(goal, task, nearby);
    }
    std::optional<Step> seekNearby(const Goal &goal, const Step &nearby) override
    {
        return m_index->seekNearby(goal, nearby);
    }
    std::optional<Count> solutionsAround(Count step, Count tolerance) const override
    {
        return m_index->solutionsAround(step, tolerance);
    }

    std::vector<TreeNode> outline(const Step &until, const OutlineRules &rules,
                                  const Task &task) override
    {
        return outlineTree(*m_index, until, rules, task);
    }
    Path pathTo(const Queens &solution) const override
    {
        return m_index->kernel().rules().pathTo(solution);
    }
    std::shared_ptr<Index> solutions() const override { return m_plainIndex; }

private:
    const std::shared_ptr<Index> m_index;
    const std::shared_ptr<Index> m_plainIndex;
};

} // namespace

std::shared_ptr<Search> makeBacktracking(const Puzzle &puzzle)
{
    return makeBacktrackingWith(puzzle, {});
}

std::shared_ptr<Search> makeBacktrackingWith(const Puzzle &puzzle, Method method)
{
    return std::make_shared<Backtracking>(puzzle, method);
}

} // namespace nqueens
