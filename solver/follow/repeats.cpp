#include "follow/repeats.h"

#include "base/random.h"

namespace nqueens::follow {
namespace {

using Fingerprint = std::uint64_t;

// Among three million boards, two share a fingerprint in one of four million outputs.
std::vector<std::pair<Fingerprint, Trail::Index>> fingerprintsOf(const Trail &trail)
{
    std::vector<Fingerprint> ofSquare(std::size_t{maxSize} * maxSize);
    std::ranges::generate(ofSquare, [random = Random(1)]() mutable { return random.next(); });
    std::vector<std::pair<Fingerprint, Trail::Index>> boards(trail.nodes.size());
    for (Trail::Index at = 1; at < trail.nodes.size(); ++at) {
        const Trail::Node &node = trail.nodes[at];
        const auto [row, column] = node.spot.square();
        boards[at] = {boards[node.parent].first ^ ofSquare[row * maxSize + column], at};
    }
    std::erase_if(boards, [&](const auto &board) {
        return trail.nodes[board.second].isAttacked && !trail.hasChildren(board.second);
    });
    std::ranges::sort(boards);
    return boards;
}

} // namespace

Repeats::Repeats(const Trail &trail) : original(trail.nodes.size()), isResumed(trail.nodes.size())
{
    const auto boards = fingerprintsOf(trail);
    for (std::size_t at = boards.size(); at-- > 1;) {
        const auto [earlier, later] = std::pair(boards[at - 1].second, boards[at].second);
        if (boards[at - 1].first == boards[at].first) {
            isResumed[earlier] = isResumed[later] || trail.hasChildren(later);
            probes = probes || (isResumed[earlier] && !trail.hasChildren(earlier));
        }
    }
    Trail::Index first = 0;
    for (std::size_t at = 0; at < boards.size(); ++at) {
        const Trail::Index node = boards[at].second;
        if (at > 0 && boards[at - 1].first != boards[at].first)
            first = 0;
        if (probes && !trail.hasChildren(node))
            continue;
        original[node] = first;
        first = first == 0 ? node : first;
    }
}

} // namespace nqueens::follow
