#include "show/transport.h"

#include "core/numbers.h"
#include "core/text.h"

namespace nqueens {

Counter Counter::upTo(const QString &name, Count value, Count most)
{
    return {name, formatCount(value), formatCount(std::max(value, most))};
}

Counter Counter::outOf(const QString &name, Count value, Count total)
{
    if (total == 0)
        return upTo(name, value, total);
    const QString pattern = Text::tr("%1 of %2");
    const QString whole = formatCount(total);
    return {name, pattern.arg(formatCount(value), whole), pattern.arg(whole, whole)};
}

QString Counter::inOneLine(const QList<Counter> &counters)
{
    QStringList parts;
    for (const Counter &counter : counters)
        parts << Text::tr("%1: %2").arg(counter.name, counter.value);
    return parts.join("   ·   ");
}

void Transport::playUntil(Count last, Speed pace)
{
    pause();
    m_trip = {last, pace};
    play();
}

void Transport::playToSolution()
{
    pause();
    m_trip = {.until = EventSet().with(Event::Solution)};
    play();
}

double Transport::rate() const
{
    return pace().rateAt(static_cast<double>(place()), static_cast<double>(length()));
}

void Transport::setOptions(const PlaybackOptions &options)
{
    if (options == m_options)
        return;
    m_options = options;
    m_clock.setDueBetween(0, 1 / pace().stepsPerSecond());
    followOptions();
    emit optionsChanged();
}

Count Transport::stopAfter(Count place) const
{
    const auto stop = stops().upper_bound(place);
    return m_trip ? m_trip->last : stop != stops().end() ? *stop : unlimited;
}

EventSet Transport::pauseEvents() const
{
    if (m_trip)
        return m_trip->until;
    return m_options.pausesAtSolutions ? m_options.breakpoints.with(Event::Solution)
                                       : m_options.breakpoints;
}

bool Transport::pausesAt(Count place, Event event) const
{
    return pauseEvents().has(event) || (m_trip ? place >= m_trip->last : stops().contains(place));
}

bool Transport::isSkipped(Count place, Event event) const
{
    return m_options.skipsRejects && event == Event::Reject && !pausesAt(place, event);
}

} // namespace nqueens
