#include "features/compare/racetimeline.h"

#include "core/numbers.h"
#include "features/compare/racepainter.h"
#include "widgets/controls.h"

namespace nqueens {

RaceTimeline::RaceTimeline(Race &race, const Appearance &appearance)
    : Timeline(race, appearance), m_race(race)
{
    describe(*this, tr("Timeline of both searches"), tr("Drag to move both searches"));
    connect(&race, &Race::restarted, this, &Timeline::showWhole);
}

QString RaceTimeline::description() const
{
    const QString placed = formatCount(m_race.standing().placed());
    if (m_race.resultsOf(0).end && m_race.resultsOf(1).end)
        return tr("Queens placed: %1 of %2").arg(placed, formatCount(m_race.length() - 1));
    return tr("Queens placed: %1. The bar covers the %2 reached so far.")
        .arg(placed, formatCount(m_race.length()));
}

QString RaceTimeline::remark() const
{
    return description() + "   ·   " + tr("Hollow marks: first solutions. Filled marks: ends.");
}

void RaceTimeline::paintMarks(QPainter &painter) const
{
    constexpr double radius = 3;
    for (int side = 0; side < 2; ++side) {
        const auto [first, end] = m_race.resultsOf(side);
        const double y = radius + 1 + side * 2.4 * radius;
        if (first)
            paintSideMark(painter, theme(), side, {xOf(*first), y}, radius, false);
        if (end)
            paintSideMark(painter, theme(), side, {xOf(*end), y}, radius);
    }
}

} // namespace nqueens
