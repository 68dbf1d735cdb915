#include "backtracking/tree/treeoutline.h"

#include "backtracking/stepsdocument.h"
#include "backtracking/tree/treefigure.h"
#include "core/failure.h"
#include "core/numbers.h"
#include "core/text.h"

namespace nqueens {
namespace {

// All of size 8 in circles, and all of size 6 in boards.
constexpr std::size_t legibleCircles = 2500;
constexpr std::size_t legibleBoards = 300;
constexpr std::size_t mostCircles = 10'000;
constexpr std::size_t mostBoards = 2500;

// The tree of permutations has no square in a column that is already used.
void dropRejected(std::vector<TreeNode> &nodes, bool keepsAny, bool keepsOnlyPermutations)
{
    std::vector<TreeNode> kept;
    std::vector<int> movedTo;
    for (const TreeNode &node : nodes) {
        movedTo.push_back(static_cast<int>(kept.size()));
        if (node.kind == TreeNode::Kind::Rejected
            && (!keepsAny || (keepsOnlyPermutations && !isPermutation(node))))
            continue;
        kept.push_back(node);
        if (node.parent >= 0)
            kept.back().parent = movedTo[node.parent];
    }
    nodes = std::move(kept);
}

// A leaf gets the cross of a dead end.
void closeLeaves(std::vector<TreeNode> &nodes)
{
    for (TreeNode &node : nodes)
        node.isOpen = false;
    for (const TreeNode &node : nodes) {
        if (node.parent >= 0)
            nodes[node.parent].isOpen = true;
    }
}

class Outliner
{
public:
    Outliner(Search &search, const TreeOptions &tree, const Step &until, const Task &task)
        : m_search(search), m_tree(tree), m_until(until), m_task(task)
    {}

    // Nothing, and quickly, if that makes more nodes than `most`.
    std::optional<std::vector<TreeNode>> within(std::size_t most, int depth, bool hasRejected) const
    {
        std::size_t met = 0;
        const auto opens = [&](const TreeNode &node) {
            const bool followsPath = node.kind == TreeNode::Kind::OnPath && !m_tree.depth;
            return ++met <= most && (node.depth() < depth || followsPath);
        };
        std::vector<TreeNode> nodes = m_search.outline(m_until, {opens, hasRejected, true}, m_task);
        dropRejected(nodes, hasRejected, m_tree.numbers == TreeNumbers::Place);
        if (nodes.size() > most)
            return std::nullopt;
        closeLeaves(nodes);
        return nodes;
    }

private:
    Search &m_search;
    const TreeOptions &m_tree;
    const Step &m_until;
    const Task &m_task;
};

} // namespace

TreeOutline outlineOf(Search &search, std::optional<Count> untilStep, const TreeOptions &tree,
                      const Task &task)
{
    const Goal goal{.step = untilStep.value_or(unlimited)};
    if (!search.covers(goal))
        search.build(task, goal);
    TreeOutline outline{search.seek(goal, task)};
    if (untilStep && outline.until.number() < goal.step)
        throw Failure(StepsDocument().pastTheEnd(goal.step, outline.until.number()));

    const bool hasBoards = tree.nodes == TreeNodes::Boards;
    const std::size_t legible = hasBoards ? legibleBoards : legibleCircles;
    const std::size_t most = hasBoards ? mostBoards : mostCircles;
    const int size = search.puzzle().size();
    const bool demandsRejected = tree.hasRejected.value_or(false);
    const Outliner outliner(search, tree, outline.until, task);

    int depth = tree.depth.value_or(1);
    std::optional<std::vector<TreeNode>> nodes = outliner.within(most, depth, demandsRejected);
    if (!nodes)
        throw Failure(
            Text::tr("A picture can hold at most %1 nodes of this kind. Choose a smaller depth.")
                .arg(formatCount(most)));
    for (; !tree.depth && depth < size; ++depth) {
        auto deeper = outliner.within(legible, depth + 1, demandsRejected);
        if (!deeper)
            break;
        nodes = std::move(deeper);
    }
    if (!tree.hasRejected) {
        auto detailed = outliner.within(legible, depth, true);
        outline.lacksRoomForRejected = !detailed;
        if (detailed)
            nodes = std::move(detailed);
    }

    outline.nodes = std::move(*nodes);
    if (std::ranges::any_of(outline.nodes,
                            [](const TreeNode &node) { return !node.isOpen && node.nodes > 1; }))
        outline.cutAtDepth = depth;
    return outline;
}

} // namespace nqueens
