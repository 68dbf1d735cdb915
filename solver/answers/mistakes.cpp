#include "answers/mistakes.h"

#include "answers/numbering.h"
#include "board/queens.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <set>

namespace nqueens {
namespace {

// Beyond it, a faulty search can run for long before its first board.
constexpr int largestSize = 12;

struct FaultySearch
{
    LackingTest lacks;
    bool (*rejects)(int down, int across);
};

constexpr std::array faultySearches{
    FaultySearch{LackingTest::Column,
                 [](int down, int across) { return down == std::abs(across); }},
    FaultySearch{LackingTest::Diagonals, [](int, int across) { return across == 0; }},
    FaultySearch{LackingTest::OneDiagonal,
                 [](int down, int across) { return across == 0 || across == down; }},
    FaultySearch{LackingTest::OneDiagonal,
                 [](int down, int across) { return across == 0 || across == -down; }},
    FaultySearch{LackingTest::BeyondNeighbours,
                 [](int down, int across) { return down == 1 && std::abs(across) <= 1; }},
    FaultySearch{LackingTest::BeyondNeighbours, [](int down, int across) {
                     return across == 0 || (down == 1 && std::abs(across) == 1);
                 }}};

// Takes the boards that the search prints off the front of `expected`. False at the first other
// one.
bool prints(const FaultySearch &search, int size, const Queens &above,
            std::span<const Queens> &expected)
{
    if (above.count() == size) {
        const bool isNext = !expected.empty() && expected.front() == above;
        expected = expected.subspan(isNext ? 1 : 0);
        return isNext;
    }
    for (int column = 0; column < size; ++column) {
        bool isSafe = true;
        for (int row = 0; row < above.count() && isSafe; ++row)
            isSafe = !search.rejects(above.count() - row, column - above[row]);
        if (isSafe && !prints(search, size, above.with(column), expected))
            return false;
    }
    return true;
}

// Sorted, and each once. None unless every board has one queen in each row.
std::vector<Queens> asLists(std::span<const std::vector<Square>> boards, int size, bool isTurned)
{
    std::vector<Queens> lists;
    for (std::vector<Square> queens : boards) {
        if (isTurned)
            std::ranges::transform(queens, queens.begin(), &Square::transposed);
        std::ranges::sort(queens);
        if (std::ssize(queens) != size || !isPermutation(queens, &Square::row))
            return {};
        lists.emplace_back().extend(size, [&](int row) { return queens[row].column; });
    }
    std::ranges::sort(lists);
    lists.erase(std::unique(lists.begin(), lists.end()), lists.end());
    return lists;
}

} // namespace

Mistake knownMistake(std::span<const std::vector<Square>> boards, int size)
{
    if (size < 4 || size > largestSize)
        return {};
    std::set<LackingTest> fitting;
    for (const bool isTurned : {false, true}) {
        const std::vector<Queens> lists = asLists(boards, size, isTurned);
        for (const FaultySearch &search : faultySearches) {
            std::span<const Queens> expected = lists;
            const bool isWhole = !lists.empty() && prints(search, size, {}, expected);
            if (isWhole && expected.empty())
                return {search.lacks, true};
            if (!lists.empty() && expected.empty())
                fitting.insert(search.lacks);
        }
    }
    return {fitting.size() == 1 ? std::optional(*fitting.begin()) : std::nullopt};
}

} // namespace nqueens
