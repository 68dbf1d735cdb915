#pragma once

#include "board/square.h"

namespace nqueens::local {

enum class RepairEvent : std::uint8_t { Start, Move, Stay, Refuse, Restart };

// Why the method goes no further from a board.
enum class Ending : std::uint8_t {
    None,
    Solved,
    LocalMinimum, // Every move adds pairs, or there is no move.
    Plateau,      // The best moves change nothing, and no sideways move is left.
    Limit,
};

struct RepairStep
{
    RepairEvent event = RepairEvent::Start;
    Ending ending = Ending::None;
    bool isOwnMove = false;
    // The queen and its columns. A refused move leaves it on `from`.
    int row = 0;
    int from = 0;
    int to = 0;
    // Of hill climbing: how many moves were as good, and how many in a row have gone sideways.
    int ties = 0;
    int sideways = 0;
    Count pairs = 0; // after the step

    bool isFreshBoard() const
    {
        return event == RepairEvent::Start || event == RepairEvent::Restart;
    }
    Square origin() const { return {row, from}; }
    Square target() const { return {row, to}; }

    bool operator==(const RepairStep &) const = default;
};

} // namespace nqueens::local
