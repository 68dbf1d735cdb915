#include "cli/forecast.h"

#include "core/numbers.h"

#include "core/text.h"
#include <algorithm>
#include <utility>

namespace nqueens {
namespace {

constexpr double longSeconds = 3600;
constexpr double firstLook = 4;
constexpr double toleratedError = 1.5;

} // namespace

std::optional<QString> Forecast::start(double expectedSeconds)
{
    if (expectedSeconds < longSeconds)
        return std::nullopt;
    m_announcedEnd = expectedSeconds;
    //: %1 is a length of time, such as "3 hours".
    return Text::tr("This will take about %1. Press Ctrl+C to stop.")
        .arg(formatDuration(expectedSeconds));
}

std::optional<QString> Forecast::update(double fraction, double secondsRunning)
{
    if (secondsRunning < std::max(firstLook, 2 * m_lastLook) || fraction >= 1)
        return std::nullopt;
    const bool isWarmingUp = m_lastLook == 0;
    // The pace since the last look, because it differs from one part of a tree to the next.
    const double seconds = secondsRunning - std::exchange(m_lastLook, secondsRunning);
    const double gained = fraction - std::exchange(m_lastFraction, fraction);
    if (isWarmingUp || gained <= 0)
        return std::nullopt;
    const std::optional<double> left = secondsLeft(gained / (1 - fraction + gained), seconds);
    if (!left)
        return std::nullopt;
    const double end = secondsRunning + *left;
    const bool isNews =
        m_announcedEnd ? std::max(end / *m_announcedEnd, *m_announcedEnd / end) >= toleratedError
                       : *left >= longSeconds;
    if (!isNews)
        return std::nullopt;
    m_announcedEnd = end;
    //: %1 is a length of time, such as "3 hours".
    return Text::tr("At its present pace, this will take about %1 more.")
        .arg(formatDuration(*left));
}

} // namespace nqueens
