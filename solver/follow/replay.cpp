#include "follow/replay.h"

namespace nqueens::follow {
namespace {

// A program that is caught in a loop gives one board any number of children.
constexpr std::size_t mostChildrenShown = maxSize;

Count solutionsUpTo(const Trail &trail, Count step)
{
    return std::ranges::upper_bound(trail.solutionSteps, step) - trail.solutionSteps.begin();
}

Count nodesUpTo(const Trail &trail, Count step)
{
    return std::ranges::upper_bound(trail.nodes, step, {}, &Trail::Node::placedAt)
           - trail.nodes.begin();
}

Count solutionsBelow(const Trail &trail, const Trail::Node &node, Count step)
{
    return solutionsUpTo(trail, std::min<Count>(node.liftedAt, step))
           - solutionsUpTo(trail, node.placedAt);
}

// The first ones, and the latest.
std::vector<Trail::Index> childrenUpTo(const Trail &trail, Trail::Index parent, Count step)
{
    std::vector<Trail::Index> children;
    const auto end = std::min<Count>(trail.nodes[parent].end, nodesUpTo(trail, step));
    Trail::Index child = parent + 1;
    for (; child < end && children.size() < mostChildrenShown; child = trail.nodes[child].end)
        children.push_back(child);
    if (child < end) {
        child = static_cast<Trail::Index>(end - 1);
        while (trail.nodes[child].parent != parent)
            child = trail.nodes[child].parent;
        children.push_back(child);
    }
    return children;
}

void markTried(Position &position, const Trail &trail, Trail::Index node)
{
    const Square square = trail.nodes[node].spot.square();
    for (const Trail::Index elder :
         childrenUpTo(trail, trail.nodes[node].parent, position.number)) {
        using enum Tried::Outcome;
        const Trail::Node &tried = trail.nodes[elder];
        if (tried.spot.square() != square && !position.hasTried(tried.spot.square()))
            position.tried.push_back(
                {tried.spot.square(), tried.liftedAt == tried.placedAt ? Attacked
                                      : solutionsBelow(trail, tried, position.number) > 0
                                          ? Solved
                                          : InVain});
    }
}

void markAttacked(Position &position, int size)
{
    OpenSquares open = OpenSquares::ofSize(size);
    for (const Square queen : position.queens)
        open = open.with(queen);
    for (int row = 0; row < size; ++row) {
        for (int column = 0; contains(open.rows, row) && column < size; ++column) {
            const Square square{row, column};
            if (!contains(open.squares[row], column) && square != position.square
                && !position.hasTried(square))
                position.attacked.push_back(square);
        }
    }
}

void addOutline(std::vector<TreeNode> &outline, const Trail &trail, Trail::Index index, int parent,
                Count step, bool hasRejected)
{
    using enum TreeNode::Kind;
    const Trail::Node &node = trail.nodes[index];
    const bool isRejected = node.liftedAt == node.placedAt;
    if (isRejected && !hasRejected && node.placedAt != step)
        return;
    TreeNode shown{.kind = isRejected             ? Rejected
                           : node.liftedAt > step ? OnPath
                                                  : Finished,
                   .parent = parent,
                   .firstStep = node.placedAt,
                   .lastStep = std::min<Count>(node.liftedAt, step),
                   .nodes = std::min<Count>(node.end, nodesUpTo(trail, step)) - index,
                   .solutions = solutionsBelow(trail, node, step),
                   .squares = trail.queensAt(index)};
    for (const Square queen : shown.squares)
        shown.path.push(queen.column);
    // Queens that are left behind make a path longer than the board.
    shown.isOpen = shown.kind == OnPath && shown.depth() < trail.reading.size;
    const auto self = static_cast<int>(outline.size());
    outline.push_back(shown);
    if (!shown.isOpen)
        return;
    for (const Trail::Index child : childrenUpTo(trail, index, step))
        addOutline(outline, trail, child, self, step, hasRejected);
}

} // namespace

Position positionAt(const Followed &followed, Count step)
{
    const Trail &trail = followed.trail;
    const bool isEnd = step >= trail.steps.size();
    const auto [passage, index, event] = isEnd ? trail.steps.back() : trail.steps[step];
    const Trail::Node &node = trail.nodes[index];
    const bool isLifted = event == Event::Remove || event == Event::Reject;
    Position position{
        .event = isEnd ? Event::Backtrack : event,
        .number = step,
        .counters = {.placed = nodesUpTo(trail, step) - 1, .solutions = solutionsUpTo(trail, step)},
        .isLast = isEnd,
        .queens = trail.queensAt(isLifted ? node.parent : index)};
    position.attackers = position.queens;
    if (position.event == Event::Solution)
        position.solution = position.counters.solutions;
    if (isEnd || event == Event::Start || event == Event::Solution)
        return position;
    position.square = node.spot.square();
    position.row = position.currentRow = node.spot.square().row;
    if (event == Event::Reject)
        position.attacker = position.attackerOf(node.spot.square());
    markTried(position, trail, index);
    markAttacked(position, followed.size());
    return position;
}

std::vector<TreeNode> outlineAt(const Followed &followed, Count step, bool hasRejected)
{
    std::vector<TreeNode> outline;
    addOutline(outline, followed.trail, 0, -1, step, hasRejected);
    return outline;
}

std::span<const Finding> findingsAt(const Followed &followed, Count step)
{
    const auto found = std::ranges::equal_range(followed.findings(), step, {}, &Finding::step);
    return {found.begin(), found.end()};
}

std::span<const Finding> findingsUpTo(const Followed &followed, Count step)
{
    return {followed.findings().begin(),
            std::ranges::upper_bound(followed.findings(), step, {}, &Finding::step)};
}

} // namespace nqueens::follow
