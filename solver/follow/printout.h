#pragma once

#include "board/square.h"
#include "follow/transcript.h"

#include <span>

namespace nqueens::follow {

constexpr std::size_t mostBoards = 3'000'000;

// A square in two bytes, since an output has millions.
struct Spot
{
    std::int8_t row = 0;
    std::int8_t column = 0;

    static constexpr Spot at(int row, int column)
    {
        return {static_cast<std::int8_t>(row), static_cast<std::int8_t>(column)};
    }
    constexpr Square square() const { return {row, column}; }
    constexpr bool operator==(const Spot &) const = default;
};

using Spots = std::span<const Spot>;

// The boards or the moves of an output, with their numbers as the program wrote them.
struct Printout
{
    enum class Form : std::uint8_t { Lists, Pairs, Chess, Grids, Moves };

    struct Entry
    {
        Passage passage;
        std::uint32_t firstSpot = 0;
        std::uint16_t spotCount = 0;
        bool isRemoval = false; // of a move
    };

    Form form = Form::Lists;
    int width = 0; // of its grids or its padded lists
    bool isPastLimit = false;
    bool hasOtherSizes = false; // whose boards are left out
    std::vector<Entry> entries = {};
    std::vector<Spot> spots = {};

    Spots spotsOf(const Entry &entry) const
    {
        return Spots(spots).subspan(entry.firstSpot, entry.spotCount);
    }
    // The spots that are added next belong to it.
    void open(Passage passage, bool isRemoval = false)
    {
        entries.push_back({passage, static_cast<std::uint32_t>(spots.size()), 0, isRemoval});
    }
    void add(int row, int column)
    {
        spots.push_back(Spot::at(row, column));
        ++entries.back().spotCount;
    }
};

} // namespace nqueens::follow
