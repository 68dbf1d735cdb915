#pragma once

#include "board/convention.h"
#include "board/queens.h"
#include <optional>
#include <vector>

namespace nqueens {

// A board that was read from text. Its squares are as people see them, and its queens may attack
// each other.
struct TextBoard
{
    int size = 0;
    std::vector<Square> queens = {}; // in reading order
    std::vector<Square> blocked = {};

    // It has all its queens, and no blocked square.
    bool isFull() const { return std::ssize(queens) == size && blocked.empty(); }
    TextBoard withBlockedAsQueens() const { return {size, blocked}; }
    // These two are for sizes up to maxSize.
    Puzzle puzzle() const;
    std::optional<Queens> solution() const;

    bool operator==(const TextBoard &) const = default;
};

struct TextBoards
{
    // Why the blocked squares of a single board might be queens.
    enum class Doubt : std::uint8_t {
        None,
        Stars, // A star is a blocked square, but there is one in each row.
        Pairs, // The text lists squares, and does not say what stands on them.
    };

    std::vector<TextBoard> boards;
    Doubt doubt = Doubt::None;
};

// How the reader would have written a board. It settles what the text leaves open.
struct Habits
{
    Convention convention = {};
    int size = 8; // for a few squares that name no size
};

} // namespace nqueens
