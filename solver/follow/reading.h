#pragma once

#include "follow/printout.h"

#include <optional>

namespace nqueens::follow {

// One way to put a printout's numbers on a board.
struct Reading
{
    int size = 0;
    Square origin = {};        // what the first row and column are called
    bool isUpsideDown = false; // as the ranks of chess are
    bool isByColumns = false;
    bool isSizeGuessed = false; // from the largest numbers alone

    // As the search sees it. Nothing for a spot off the board.
    std::optional<Square> squareOf(Spot spot) const
    {
        const int row = spot.row - origin.row;
        const Square square{isUpsideDown ? size - 1 - row : row, spot.column - origin.column};
        if (std::min(row, square.column) < 0 || std::max(row, square.column) >= size)
            return std::nullopt;
        return isByColumns ? square.transposed() : square;
    }
    bool operator==(const Reading &) const = default;
};

// By the least and the largest numbers in some of its entries.
int likelySize(const Printout &printout, std::span<const Printout::Entry> entries);

// The likeliest first, and all by rows. None if the printout has no queen.
std::vector<Reading> readingsOf(const Printout &printout, std::optional<int> size);

} // namespace nqueens::follow
