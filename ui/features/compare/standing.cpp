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

QString Standing::insight(Convention convention) const
{
    const auto wits = [](const Side &side) {
        const Method method = side.position().method;
        return std::tuple(method.prune, method.pick, method.order);
    };
    const Side &smarter = sides[wits(sides[0]) > wits(sides[1]) ? 0 : 1];
    const Position &now = smarter.position();
    if (isHurried || now.event != Event::Place || !now.method.usesSquaresLeft())
        return {};
    const auto dropped = static_cast<Count>(std::ranges::count_if(now.strikes, &Strike::isNew));
    QString said;
    if (now.emptyRow)
        said = convention.byRows() ? tr("%1 sees a row with no square left, and turns back.")
                                   : tr("%1 sees a column with no square left, and turns back.");
    else if (now.method.pick == Pick::Fewest && now.grounds.squaresInRow == 1)
        said = tr("%1 sees a forced move, and makes it first.");
    else if (dropped > 0)
        said = plural(tr, QT_TR_N_NOOP("%1 rules out %# more {square|squares} ahead."), dropped);
    else
        said = tr("%1 sees no dead end ahead.");
    return said.arg(smarter.name());
}

bool Standing::reveals(Until until, int size) const
{
    // Nobody watches a larger race to its end.
    constexpr int largestWatched = 12;
    return std::ranges::any_of(sides, [&](const Side &side) {
        return side.position().isLast
               || (side.position().counters.solutions > 0
                   && (until == Until::FirstSolution || size > largestWatched));
    });
}

QString Standing::lead(Convention convention) const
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
        if (QString seen = insight(convention); !seen.isEmpty())
            return seen;
        if (placed() == 0)
            return tr("Which method will need fewer queens?");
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

Sentence Standing::verdict(Convention convention) const
{
    return {lead(convention), inTurn({resultAtFirst(), resultAtEnd()}), isOver()};
}

} // namespace nqueens
