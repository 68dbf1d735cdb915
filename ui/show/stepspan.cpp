#include "show/stepspan.h"

#include <cmath>

namespace nqueens {

double StepSpan::shareOf(Count step) const
{
    return (step >= first ? static_cast<double>(step - first) : -static_cast<double>(first - step))
           / length();
}

Count StepSpan::stepAt(double share) const
{
    return std::min(last,
                    first + static_cast<Count>(std::round(std::clamp(share, 0.0, 1.0) * length())));
}

std::optional<StepSpan> StepSpan::part(double from, double steps) const
{
    if (steps >= length())
        return std::nullopt;
    const double offset = std::clamp(from - static_cast<double>(first), 0.0, length() - steps);
    const Count start = first + static_cast<Count>(std::round(offset));
    return StepSpan{start, std::min(last, start + static_cast<Count>(std::round(steps)))};
}

} // namespace nqueens
