#include "features/compare/standing.h"

#include "backtracking/methodnarrator.h"
#include "core/language.h"
#include "core/numbers.h"

namespace nqueens {

QString Standing::Side::name() const
{
    return MethodNarrator::name(position().method);
}

QString Standing::Side::progress() const
{
    const Counters &counters = position().counters;
    return (position().isLast ? tr("Finished. Placed: %1. Solutions: %2.")
                              : tr("Placed: %1. Solutions: %2."))
        .arg(formatCount(counters.placed), formatCount(counters.solutions));
}

Count Standing::placed() const
{
    return std::max(sides[0].position().counters.placed, sides[1].position().counters.placed);
}

QString Standing::lead() const
{
    const Counters &left = sides[0].position().counters;
    const Counters &right = sides[1].position().counters;
    if (isOver() && left.placed == right.placed)
        return tr("A draw: both placed equally many queens.");
    if (isOver())
        //: In this and the following sentences, %1 is a method's name.
        return tr("%1 finished with fewer queens.")
            .arg(sides[left.placed < right.placed ? 0 : 1].name());
    for (const Side &side : sides) {
        if (side.position().isLast)
            return tr("%1 is ahead: it has finished.").arg(side.name());
    }
    if (left.solutions == right.solutions) {
        return left.solutions == 0
                   ? tr("Tied: neither has found a solution yet.")
                   : plural(tr, QT_TR_N_NOOP("Tied: each has found %# {solution|solutions}."),
                            left.solutions);
    }
    return plural(tr, QT_TR_N_NOOP("%1 is ahead: %# {solution|solutions} to %2."),
                  std::max(left.solutions, right.solutions))
        .arg(sides[left.solutions > right.solutions ? 0 : 1].name(),
             formatCount(std::min(left.solutions, right.solutions)));
}

QString Standing::resultAtFirst() const
{
    const std::optional<Count> left = sides[0].placedToFirst;
    const std::optional<Count> right = sides[1].placedToFirst;
    if (left && right)
        return tr("Queens placed to the first solution: %1 on the left, %2 on the right.")
            .arg(formatCount(*left), formatCount(*right));
    for (const Side &side : sides) {
        if (const std::optional<Count> placed = side.placedToFirst)
            return plural(
                       tr,
                       QT_TR_N_NOOP("%1 found its first solution after placing %# {queen|queens}."),
                       *placed)
                .arg(side.name());
    }
    return isOver() ? tr("There is no solution.")
                    : tr("At each step, both searches place one more queen.");
}

QString Standing::resultAtEnd() const
{
    if (!isOver())
        return {};
    return tr("To the end: %1 and %2.")
        .arg(formatCount(sides[0].position().counters.placed),
             formatCount(sides[1].position().counters.placed));
}

Sentence Standing::verdict() const
{
    return {lead(), inTurn({resultAtFirst(), resultAtEnd()}), isOver()};
}

} // namespace nqueens
