#include "follow/reading.h"

#include <algorithm>
#include <utility>

namespace nqueens::follow {
namespace {

struct Bounds
{
    Square least{maxSize, maxSize};
    Square most{-1, -1};
    std::size_t boards = 0;

    void add(Spots board)
    {
        ++boards;
        for (const Spot spot : board) {
            const auto [row, column] = spot.square();
            least = {std::min(least.row, row), std::min(least.column, column)};
            most = {std::max(most.row, row), std::max(most.column, column)};
        }
    }
    Square origin() const { return {std::min(least.row, 1), std::min(least.column, 1)}; }
    int sizeFrom(Square origin) const
    {
        return 1 + std::max(most.row - origin.row, most.column - origin.column);
    }
};

bool addsAtMostOne(Spots board, Spots next)
{
    int added = 0;
    for (auto spot = std::ranges::mismatch(board, next).in2; spot != next.end() && added < 2;
         ++spot)
        added += int{std::ranges::find(board, *spot) == board.end()};
    return added < 2;
}

// Only the boards of the search count. Its solutions may be printed with other numbers.
Bounds boundsOf(const Printout &printout, std::span<const Printout::Entry> entries)
{
    Bounds ofSearch;
    Bounds ofAll;
    Spots previous;
    for (const Printout::Entry &entry : entries) {
        const Spots board = printout.spotsOf(entry);
        if (addsAtMostOne(previous, board))
            ofSearch.add(board);
        ofAll.add(board);
        previous = board;
    }
    const bool isSearch = ofSearch.most.row >= 0 && 2 * ofSearch.boards > ofAll.boards;
    return isSearch ? ofSearch : ofAll;
}

// A list that is used from 1 may begin with a 0 that is no queen.
bool startsWithDummy(const Printout &printout)
{
    // A few boards that begin with [0] would excuse a first queen that attacks the second.
    constexpr std::size_t fewBoards = 8;
    const bool isTelling =
        printout.entries.front().spotCount > 1 || printout.entries.size() > fewBoards;
    Spots previous = printout.spotsOf(printout.entries.front());
    return isTelling && std::ranges::all_of(printout.entries, [&](const Printout::Entry &entry) {
               const Spots board = printout.spotsOf(entry);
               // Its solutions may be printed without that 0.
               return !addsAtMostOne(std::exchange(previous, board), board)
                      || std::ranges::all_of(
                          board, [](Spot spot) { return (spot.row == 0) == (spot.column == 0); });
           });
}

} // namespace

int likelySize(const Printout &printout, std::span<const Printout::Entry> entries)
{
    const Bounds bounds = boundsOf(printout, entries);
    return bounds.sizeFrom(bounds.origin());
}

std::vector<Reading> readingsOf(const Printout &printout, std::optional<int> size)
{
    using enum Printout::Form;
    const Bounds bounds = boundsOf(printout, printout.entries);
    if (bounds.most.row < 0)
        return {};
    std::vector<Reading> readings;
    const auto offer = [&](Square origin, int width) {
        const int needed = std::min(std::max(width, bounds.sizeFrom(origin)), maxSize);
        const Reading reading{.size = size.value_or(needed),
                              .origin = origin,
                              .isUpsideDown = printout.form == Chess,
                              .isSizeGuessed = !size && width == 0};
        if (readings.empty()
            || (reading.size >= bounds.sizeFrom(origin)
                && std::ranges::count(readings, reading) == 0))
            readings.push_back(reading);
    };
    const Square own = bounds.origin();
    const int shared = std::min(own.row, own.column);
    if (printout.form == Grids) {
        // An array that is used from 1 prints with an empty row and column.
        const bool hasMargin = shared == 1;
        if (!hasMargin || size != printout.width - 1)
            offer({}, printout.width);
        if (hasMargin)
            offer({1, 1}, printout.width - 1);
    } else if (printout.form == Lists) {
        // A search that grows from [0] to a full board has a queen there, however well it does
        // without.
        const bool growsToFull = printout.entries.front().spotCount == 1
                                 && size == bounds.most.row + 1 && size == bounds.sizeFrom({});
        const bool hasDummy = (printout.width == 0 || size != printout.width) && !growsToFull
                              && startsWithDummy(printout);
        const int widthWithoutDummy = std::max(printout.width - 1, 0);
        // Counted from 0, a queen in the corner would rule out the first square that is tried here,
        // and a list that grows would not begin with two queens.
        const bool isLikely = printout.width > 0
                                  ? std::ranges::count(printout.spots, Spot::at(1, 1)) > 0
                                  : printout.entries.front().spotCount == 2;
        if (hasDummy && isLikely)
            offer({1, 1}, widthWithoutDummy);
        offer({0, own.column}, printout.width);
        offer({}, printout.width);
        if (hasDummy)
            offer({1, 1}, widthWithoutDummy);
    } else {
        offer({shared, shared}, 0);
        offer({}, 0);
        offer(own, 0);
    }
    // An array may be much larger than the board.
    if (const Square origin = readings.front().origin; bounds.sizeFrom(origin) + 1 < printout.width)
        offer(origin, 0);
    return readings;
}

} // namespace nqueens::follow
