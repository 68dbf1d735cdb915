#include "local/setup.h"

#include <algorithm>
#include <cmath>

namespace nqueens::local {
Start Setup::startOrDefault() const
{
    return start.value_or(method == RepairMethod::Conflicts ? Start::Greedy : Start::Random);
}

Count Setup::limitOrDefault() const
{
    const Count queens = size;
    if (method == RepairMethod::Anneal)
        return limit.value_or(std::clamp<Count>(100 * queens * queens, 1000, 1'000'000));
    // Hill climbing ends by itself.
    return limit.value_or(method == RepairMethod::Hill ? unlimited
                                                       : std::max<Count>(1000, 10 * queens));
}

double Setup::temperature(Count stepsBefore) const
{
    const double spent = static_cast<double>(stepsBefore) / static_cast<double>(limitOrDefault());
    return firstTemperature * std::pow(lastTemperature / firstTemperature, spent);
}

double chanceOfMove(int rise, double temperature)
{
    return rise <= 0 ? 1 : std::exp(-rise / temperature);
}

} // namespace nqueens::local
