#include "show/speed.h"

#include "core/numbers.h"
#include "run/worker.h"

#include <cmath>

namespace nqueens {
namespace {

constexpr std::array notches{0.5,
                             1.,
                             2.,
                             4.,
                             8.,
                             15.,
                             30.,
                             60.,
                             120.,
                             250.,
                             500.,
                             1e3,
                             2e3,
                             4e3,
                             8e3,
                             15e3,
                             3e4,
                             6e4,
                             12e4,
                             25e4,
                             5e5,
                             1e6,
                             2e6,
                             4e6,
                             8e6,
                             15e6,
                             3e7,
                             6e7,
                             Worker::topSpeed};
constexpr double averageOfC64 = 15;
constexpr double fastestPaced = 1e12;

} // namespace

Speed Speed::of(double stepsPerSecond)
{
    Speed speed;
    speed.m_stepsPerSecond = stepsPerSecond > fastestPaced ? Worker::topSpeed : stepsPerSecond;
    return speed;
}

Speed Speed::top()
{
    return of(Worker::topSpeed);
}

Speed Speed::realC64()
{
    Speed speed = of(averageOfC64);
    speed.m_isRealC64 = true;
    return speed;
}

std::optional<Speed> Speed::fromKey(const QString &key)
{
    if (key == "max")
        return top();
    if (key == "c64")
        return realC64();
    const double stepsPerSecond = key.toDouble();
    if (!std::isfinite(stepsPerSecond) || stepsPerSecond < slowest)
        return std::nullopt;
    return of(stepsPerSecond);
}

QString Speed::key() const
{
    if (m_isRealC64)
        return "c64";
    return *this == top() ? "max" : QString::number(m_stepsPerSecond, 'g', 13);
}

QString Speed::label() const
{
    if (m_isRealC64)
        return tr("Real C64");
    if (*this == top())
        return tr("Top speed");
    if (m_stepsPerSecond == 1)
        return tr("1 step/s");
    if (m_stepsPerSecond >= 1e6)
        return tr("%1 million/s").arg(formatDecimal(m_stepsPerSecond / 1e6));
    return (m_stepsPerSecond < 1e4 ? tr("%1 steps/s") : tr("%1/s"))
        .arg(formatDecimal(m_stepsPerSecond));
}

int Speed::notchCount()
{
    return static_cast<int>(notches.size());
}

Speed Speed::atNotch(int notch)
{
    return of(notches[std::clamp(notch, 0, notchCount() - 1)]);
}

int Speed::notch() const
{
    return static_cast<int>(std::ranges::lower_bound(notches, m_stepsPerSecond) - notches.begin());
}

} // namespace nqueens
