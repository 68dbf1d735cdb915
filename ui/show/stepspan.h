#pragma once

#include "board/square.h"

#include <optional>

namespace nqueens {

// A range of steps, both ends included, laid along a line from 0 to 1.
struct StepSpan
{
    Count first = 0;
    Count last = 1;

    double length() const { return static_cast<double>(last - first); }
    double shareOf(Count step) const;
    Count stepAt(double share) const;
    // This many steps from about there, moved to lie inside. None if that is all of it.
    std::optional<StepSpan> part(double from, double steps) const;
    bool operator==(const StepSpan &) const = default;
};

} // namespace nqueens
