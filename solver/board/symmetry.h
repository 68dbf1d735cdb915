#pragma once

#include "board/queens.h"

#include <vector>

namespace nqueens {

// The eight ways to lay a board onto itself. Turns are clockwise.
enum class Symmetry : std::uint8_t {
    Identity,
    QuarterTurn,
    HalfTurn,
    ThreeQuarterTurn,
    MirrorLeftRight,
    MirrorTopBottom,
    Transpose,
    AntiTranspose,
};

inline constexpr std::array allSymmetries{Symmetry::Identity,        Symmetry::QuarterTurn,
                                          Symmetry::HalfTurn,        Symmetry::ThreeQuarterTurn,
                                          Symmetry::MirrorLeftRight, Symmetry::MirrorTopBottom,
                                          Symmetry::Transpose,       Symmetry::AntiTranspose};

Queens transformed(const Queens &solution, Symmetry symmetry);

// The distinct rotations and reflections of a solution, itself included, in search order.
std::vector<Queens> symmetryClass(const Queens &solution);

// The smallest turn that leaves a solution unchanged, in quarters: 1, 2, or 4 if only a whole one
// does.
int quartersToItself(const Queens &solution);

// Whether the search meets this solution before the rest of its class.
bool isFundamental(const Queens &solution);

// Reflects the top rows of a board from left to right.
Queens mirrored(const Queens &prefix, int size);

} // namespace nqueens
