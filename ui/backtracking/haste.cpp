#include "backtracking/haste.h"

#include "core/language.h"
#include "core/numbers.h"
#include "core/text.h"
#include "show/squarenames.h"
#include "show/view.h"

#include <cmath>
#include <span>

namespace nqueens {
namespace {

constexpr double secondsSettled = 3;
constexpr double secondsToWarm = 0.12;
constexpr double secondsToFade = 0.7;

// Judged by how long a queen at each depth has stayed so far, which changes only slowly.
std::size_t settledQueens(const Step &step, double rate)
{
    int depth = std::min(1, step.path.count());
    while (depth < step.path.count()
           && static_cast<double>(step.number()) / static_cast<double>(step.placedInRow[depth])
                  >= secondsSettled * rate)
        ++depth;
    return depth;
}

Sentence overviewOf(const Search &search, const Position &position, std::size_t settled,
                    Convention convention)
{
    const SquareNames names(search.puzzle().size(), convention);
    const bool namesSquares =
        search.method().picksRows() || convention.numbering == Numbering::Chess;
    QStringList places;
    for (const Square queen : std::span(position.queens).first(settled))
        places << (namesSquares ? names.squareName(queen) : names.columnLabel(queen.column));
    const QString where = namesSquares ? Text::tr("Squares: %1.").arg(places.join("; "))
                          : convention.byRows()
                              ? Text::tr("Columns, row by row: %1.").arg(places.join(' '))
                              : Text::tr("Rows, column by column: %1.").arg(places.join(' '));
    return {settled == 1
                ? Text::tr("Trying all that follows from the first queen.")
                : plural(Text::tr,
                         QT_TRANSLATE_N_NOOP(
                             "Text", "Trying all that follows from the first %# {queen|queens}."),
                         settled),
            where};
}

} // namespace

Haste Haste::next(const Search &search, const Step &step, const Position &position,
                  Convention convention, const Pace &pace) const
{
    Haste now{.isBlurred = pace.inView < leastToSee,
              .settled = std::max<std::size_t>(
                  settledQueens(step, pace.rate),
                  std::min(step.firstChoices(), search.method().opening.count())),
              .trails = trails};
    if (pace.inView < leastToRead && !step.isLast()) {
        const bool stays = now.settled == 0 || (overview && overviewAge < leastToRead);
        now.overview = stays ? overview : overviewOf(search, position, now.settled, convention);
        now.overviewAge = now.overview == overview ? overviewAge + pace.elapsed : 0;
    }

    const int size = search.puzzle().size();
    for (float &heat : now.trails)
        heat *= static_cast<float>(std::exp(-pace.elapsed / secondsToFade));
    if (now.isBlurred) {
        now.trails.resize(static_cast<std::size_t>(size) * size);
        for (const Square queen : std::span(position.queens).subspan(now.settled)) {
            float &heat = now.trails[queen.row * size + queen.column];
            heat = 1
                   - (1 - heat)
                         * static_cast<float>(
                             std::exp(-std::min(pace.elapsed, leastToSee) / secondsToWarm));
        }
    } else if (std::ranges::all_of(now.trails, [](float heat) { return heat < 0.02F; })) {
        now.trails.clear();
    }
    return now;
}

QString sayHowLarge(const Extent &extent, Count step)
{
    const double ratio = extent.steps / static_cast<double>(std::max<Count>(step, 1));
    if (extent.isWithinReach || ratio < 10)
        return {};
    const double power = std::pow(10, std::floor(std::log10(ratio)));
    //: Both are large numbers, such as 1.5 × 10¹⁴.
    return Text::tr(
               "The end is out of reach: of about %1 steps, fewer than one in %2 have been seen.")
        .arg(formatScientific(extent.steps),
             ratio < 1e7 ? formatMagnitude(power) : formatScientific(power));
}

} // namespace nqueens
