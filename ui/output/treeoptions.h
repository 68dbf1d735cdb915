#pragma once

#include <cstdint>
#include <optional>

namespace nqueens {

enum class TreeNumbers : std::uint8_t {
    None,
    Visit, // the order in which the queens are placed, from 0 at the root, as Levitin has it
    Place, // preorder from 1 in the whole tree of permutations, as Horowitz and Sahni have it
};

enum class TreeNodes : std::uint8_t { Circles, Boards };

struct TreeOptions
{
    TreeNumbers numbers = TreeNumbers::None;
    TreeNodes nodes = TreeNodes::Circles;
    // Without these, as much as stays legible.
    std::optional<int> depth;
    std::optional<bool> hasRejected;
};

} // namespace nqueens
