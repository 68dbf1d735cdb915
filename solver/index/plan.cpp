#include "index/plan.h"

#include "index/methodkernel.h"

#include <numeric>
#include <random>

namespace nqueens {
namespace {

constexpr double workPerSubtree = 2e6;
constexpr double mostWorkWithinReach = 1.5e11;
constexpr double mostSubtreesWithinReach = 6e4;
constexpr std::size_t sampleSize = 1024;
constexpr std::size_t sampleSizeWithRules = 256;

using NodesByDepth = std::array<double, maxSize + 1>;

struct Estimate
{
    NodesByDepth nodes{1};
    double tried = 0;
};

// One from each of `count` equal stretches of so many.
std::size_t sampled(std::size_t at, std::size_t count, std::size_t total, std::minstd_rand &random)
{
    const std::size_t from = at * total / count;
    const std::size_t to = (at + 1) * total / count;
    return from + random() % (to - from);
}

// Follows a sample of the boards down the tree. The children per sampled board say how much each
// row multiplies the nodes.
Estimate estimatePlain(const Puzzle &puzzle)
{
    const RowMasks open = puzzle.openSquares();
    std::minstd_rand random(static_cast<unsigned>(puzzle.size()));
    Estimate estimate;
    NodesByDepth &nodes = estimate.nodes;
    std::vector<Attacks> sample(1);
    std::vector<Attacks> children;
    for (int row = 0; row < puzzle.size() && !sample.empty(); ++row) {
        estimate.tried += nodes[row] * std::popcount(puzzle.candidates(row));
        children.clear();
        for (const Attacks &board : sample) {
            for (Mask rest = open[row] & ~board.all(); rest != 0; rest = withoutFirst(rest))
                children.push_back(board.below(maskOf(firstColumn(rest))));
        }
        nodes[row + 1] =
            nodes[row] * static_cast<double>(children.size()) / static_cast<double>(sample.size());
        sample.resize(std::min(children.size(), sampleSize));
        for (std::size_t at = 0; at < sample.size(); ++at)
            sample[at] = children[sampled(at, sample.size(), children.size(), random)];
    }
    return estimate;
}

// The same for any method. Its nodes cost more, so only the sampled children are worked out.
Estimate estimateWith(const Rules &rules)
{
    std::minstd_rand random(static_cast<unsigned>(rules.size()));
    Estimate estimate;
    std::vector<Node> sample{rules.root()};
    for (int depth = 0; depth < rules.size() && !sample.empty(); ++depth) {
        const double weight = estimate.nodes[depth] / static_cast<double>(sample.size());
        std::vector<std::pair<const Node *, int>> children;
        for (const Node &node : sample) {
            estimate.tried += weight * std::popcount(node.choices);
            for (Mask rest = node.safeChoices; rest != 0; rest = withoutFirst(rest))
                children.emplace_back(&node, firstColumn(rest));
        }
        estimate.nodes[depth + 1] = weight * static_cast<double>(children.size());
        std::vector<Node> next(std::min(children.size(), sampleSizeWithRules));
        for (std::size_t at = 0; at < next.size(); ++at) {
            const auto [parent, choice] =
                children[sampled(at, next.size(), children.size(), random)];
            next[at] = rules.child(*parent, choice);
        }
        sample = std::move(next);
    }
    return estimate;
}

} // namespace

Plan::Plan(const Puzzle &puzzle, Method method)
{
    // The order changes no total.
    const auto [byDepth, tried] =
        method.isPlain()
            ? estimatePlain(puzzle)
            : estimateWith(Rules(puzzle, {method.prune, method.pick, Order::Left, method.opening}));
    const double cost = MethodKernel::costPerNode(puzzle, method);
    nodes = std::accumulate(byDepth.begin(), byDepth.end(), 0.0);
    solutions = byDepth[puzzle.size()];
    steps = 2 * nodes - 1 + tried;
    work = nodes * cost;

    double below = nodes - 1;
    while (below > workPerSubtree / cost * byDepth[depth] && byDepth[depth + 1] > 0
           && !(isWithinReach() && byDepth[depth + 1] > mostSubtreesWithinReach)) {
        ++depth;
        below = std::accumulate(byDepth.begin() + depth + 1, byDepth.end(), 0.0);
    }
    subtrees = byDepth[depth];
}

bool Plan::isWithinReach() const
{
    return work <= mostWorkWithinReach;
}

Prefixes::Prefixes(const Puzzle &puzzle, int depth, const Path &first, Method method)
    : m_stepper(puzzle, {.event = first.isEmpty() ? Event::Start : Event::Place, .path = first},
                method),
      m_depth(depth)
{}

std::optional<Queens> Prefixes::next()
{
    const Step &step = m_stepper.step();
    while (!step.entersSubtree() || step.path.count() != m_depth) {
        if (!m_stepper.forward())
            return std::nullopt;
    }
    m_stepper.leap({});
    return step.path;
}

} // namespace nqueens
