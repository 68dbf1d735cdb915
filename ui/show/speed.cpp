#include "show/speed.h"

#include "core/numbers.h"
#include "run/worker.h"

#include <cmath>

namespace nqueens {
namespace {

constexpr std::array notches{0.5,  0.75, 1.,  1.5, 2.,  3.,  4.,
                             6.,   8.,   12., 15., 20., 30., 60.,
                             250., 1e3,  1e4, 1e5, 1e6, 3e7, Worker::topSpeed};
constexpr double averageOfC64 = 15;
constexpr double fastestPaced = 1e12;

} // namespace

Speed Speed::of(double stepsPerSecond)
{
    Speed speed;
    speed.m_stepsPerSecond = stepsPerSecond > fastestPaced ? Worker::topSpeed : stepsPerSecond;
    return speed;
}

Speed Speed::guided()
{
    Speed speed;
    speed.m_kind = Kind::Guided;
    return speed;
}

// The rate grows with the place, so each doubling of the way takes equally long. It levels off
// where the whole would be over in about a minute.
double Speed::rateAt(double place, double length) const
{
    constexpr double firstRate = 2.5;
    constexpr double secondsOfGrowth = 5.5;
    constexpr double secondsInAll = 75;
    if (!isGuided())
        return m_stepsPerSecond;
    return std::min(firstRate + place / secondsOfGrowth,
                    std::max(1 + std::min(place, secondsInAll) / 40, length / secondsInAll));
}

Speed Speed::top()
{
    return of(Worker::topSpeed);
}

Speed Speed::realC64()
{
    Speed speed = of(averageOfC64);
    speed.m_kind = Kind::RealC64;
    return speed;
}

std::optional<Speed> Speed::fromKey(const QString &key)
{
    if (key == "guided")
        return guided();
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
    if (isGuided())
        return "guided";
    if (isRealC64())
        return "c64";
    return *this == top() ? "max" : QString::number(m_stepsPerSecond, 'g', 13);
}

QString Speed::label() const
{
    if (isGuided())
        //: A pace that slows for what is new, and hurries the rest.
        return tr("Guided");
    if (isRealC64())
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
