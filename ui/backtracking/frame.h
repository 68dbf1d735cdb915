#pragma once

#include "backtracking/haste.h"
#include "run/position.h"

namespace nqueens {

// A moment on the way from one step to another, which may be any two steps in either order.
struct Frame
{
    Position before;
    Position after;
    double fraction = 1;
    Haste haste = {};

    static Frame still(const Position &position) { return {position, position, 1}; }

    // A new queen and the squares that it strikes out are one stage, and each wave is another.
    int stages() const
    {
        int waves = 0;
        if (after.event == Event::Place && after.square && !before.hasQueenOn(*after.square)) {
            for (const Strike &strike : after.strikes)
                waves = std::max(waves, strike.isNew ? strike.wave : 0);
        }
        return 1 + waves;
    }
    // From 0 to 1.
    double firstStageFraction() const { return std::clamp(fraction * stages(), 0.0, 1.0); }
};

} // namespace nqueens
