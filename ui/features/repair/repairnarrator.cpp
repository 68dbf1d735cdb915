#include "features/repair/repairnarrator.h"

#include "core/language.h"
#include "core/numbers.h"
#include "notation/squares.h"

#include <QLocale>

#include <cmath>
#include <utility>

namespace nqueens {
namespace {

using local::Ending;

// Chess has no names for the squares of a large board.
Convention conventionFor(const local::Setup &setup, Convention convention)
{
    if (setup.size > maxSize && convention.numbering == Numbering::Chess)
        convention.numbering = Numbering::FromOne;
    return convention;
}

} // namespace

RepairNarrator::RepairNarrator(const local::Moment &moment, Convention convention)
    : m_moment(moment), m_step(moment.step), m_convention(conventionFor(moment.setup(), convention))
{}

QString RepairNarrator::methodName(local::RepairMethod method)
{
    return method == local::RepairMethod::Conflicts ? tr("Min-conflicts")
           : method == local::RepairMethod::Hill    ? tr("Hill climbing")
                                                    : tr("Annealing");
}

QString RepairNarrator::title(const local::Setup &setup)
{
    const char *text = setup.method == local::RepairMethod::Conflicts
                           ? QT_TR_N_NOOP("Min-conflicts: %# {queen|queens}, seed %1")
                       : setup.method == local::RepairMethod::Hill
                           ? QT_TR_N_NOOP("Hill climbing: %# {queen|queens}, seed %1")
                           : QT_TR_N_NOOP("Annealing: %# {queen|queens}, seed %1");
    return plural(tr, text, setup.size).arg(setup.seed);
}

QString RepairNarrator::methodRule(local::RepairMethod method, bool hasSquares)
{
    const auto withKey = [&](const QString &rule, const QString &key) {
        return inTurn({rule, hasSquares ? key
                                        : tr("The queens are dots, or shading that is darker where "
                                             "there are more. The attacked ones are marked.")});
    };
    if (method == local::RepairMethod::Conflicts)
        return withKey(tr("Take an attacked queen, and put it where it is attacked least."),
                       tr("The numbers are the attacks on each square that it can go to."));
    if (method == local::RepairMethod::Hill)
        return withKey(tr("Make the move that leaves the fewest attacking pairs."),
                       tr("The numbers are the pairs after a move to each square."));
    return withKey(
        tr("Pick any move at random. If it adds attacking pairs, make it only by chance, "
           "and ever more rarely as the temperature falls."),
        tr("The percentage is the chance of the move."));
}

QString RepairNarrator::percent(double share)
{
    if (share > 0 && share < 0.001)
        return tr("<%1%").arg(formatDecimal(0.1));
    return tr("%1%").arg(formatDecimal(std::round(share * 1000) / 10));
}

QString RepairNarrator::temperatureText(double temperature)
{
    return QLocale().toString(temperature, 'f', 3);
}

Sentence RepairNarrator::describe() const
{
    const local::RepairMethod method = m_moment.setup().method;
    const Sentence step = m_step.event == local::RepairEvent::Start     ? start()
                          : m_step.event == local::RepairEvent::Restart ? restart()
                          : m_step.isOwnMove                            ? ownMove()
                          : method == local::RepairMethod::Hill         ? climb()
                          : method == local::RepairMethod::Anneal       ? anneal()
                                                                        : lessenConflicts();
    return m_step.ending == Ending::None ? step : ending(step);
}

QString RepairNarrator::label(int line) const
{
    return formatCount(line + m_convention.base());
}

QString RepairNarrator::chessLabel(Square square) const
{
    return QString::fromStdString(chessName(m_convention.orient(square), m_moment.setup().size));
}

QString RepairNarrator::describe(Square square) const
{
    const bool hasQueen = m_moment.queen(square.row) == square;
    if (isChess()) {
        //: %1 is a chess square, such as b4.
        return hasQueen ? tr("%1, with a queen").arg(chessLabel(square)) : chessLabel(square);
    }
    const Square shown = m_convention.orient(square);
    return (hasQueen ? tr("Row %1, column %2, with a queen") : tr("Row %1, column %2"))
        .arg(label(shown.row), label(shown.column));
}

QString RepairNarrator::aboutMove(Square from, Square to, const QString &byRows,
                                  const QString &byColumns, const QString &inChess) const
{
    if (isChess())
        return inChess.arg(chessLabel(from), chessLabel(to));
    return (m_convention.byRows() ? byRows : byColumns).arg(label(from.row), label(to.column));
}

QString RepairNarrator::move() const
{
    return aboutMove(m_step.origin(), m_step.target(),
                     tr("The queen in row %1 moves to column %2."),
                     tr("The queen in column %1 moves to row %2."),
                     //: Both are chess squares, such as b4.
                     tr("The queen on %1 moves to %2."));
}

QString RepairNarrator::refusal() const
{
    return aboutMove(m_step.origin(), m_step.target(),
                     tr("The queen in row %1 does not move to column %2."),
                     tr("The queen in column %1 does not move to row %2."),
                     //: Both are chess squares, such as b4.
                     tr("The queen on %1 does not move to %2."));
}

QString RepairNarrator::bestMove(Square target) const
{
    const Square origin = target.row == m_step.row ? m_step.origin() : m_moment.queen(target.row);
    return aboutMove(origin, target, tr("It takes the queen in row %1 to column %2."),
                     tr("It takes the queen in column %1 to row %2."),
                     //: "It" is the best move. Both are chess squares, such as b4.
                     tr("It takes the queen on %1 to %2."));
}

QString RepairNarrator::stay() const
{
    if (isChess()) {
        //: %1 is a chess square, such as b4.
        return tr("The queen on %1 stays.").arg(chessLabel(m_step.origin()));
    }
    return (m_convention.byRows() ? tr("The queen in row %1 stays.")
                                  : tr("The queen in column %1 stays."))
        .arg(label(m_step.row));
}

QString RepairNarrator::change() const
{
    const Count before = m_moment.previous.pairs;
    if (m_step.pairs == before)
        return tr("The pairs stay at %1.").arg(formatCount(before));
    return (m_step.pairs < before ? tr("The pairs fall from %1 to %2.")
                                  : tr("The pairs rise from %1 to %2."))
        .arg(formatCount(before), formatCount(m_step.pairs));
}

Sentence RepairNarrator::start() const
{
    const local::Setup &setup = m_moment.setup();
    return {plural(tr, QT_TR_N_NOOP("The start has %# attacking {pair|pairs}."), m_step.pairs),
            !setup.ownStart.empty() ? tr("The queens stand where they were put.")
            : setup.startOrDefault() == local::Start::Greedy
                ? tr("Each queen in turn was put on a least attacked square.")
                : tr("Each queen was put on a random square.")};
}

Sentence RepairNarrator::restart() const
{
    return {plural(tr, QT_TR_N_NOOP("Restart %1: a new board, with %# {pair|pairs}."), m_step.pairs)
                .arg(formatCount(m_moment.restarts)),
            tr("The old board is thrown away.")};
}

Sentence RepairNarrator::climb() const
{
    if (m_step.sideways > 0)
        return {tr("A sideways move on a plateau: %1 of at most %2.")
                    .arg(formatCount(m_step.sideways), formatCount(m_moment.setup().sideways)),
                inTurn({tr("No move lowers the pairs."), move()})};
    return {
        change(),
        inTurn({move(),
                m_step.ties == 1
                    ? tr("That is the one best move.")
                    : plural(tr,
                             QT_TR_N_NOOP("That is one of %# best {move|moves}, picked at random."),
                             m_step.ties)})};
}

Sentence RepairNarrator::lessenConflicts() const
{
    const int attacks = m_moment.attacksOnTarget;
    if (m_step.event == local::RepairEvent::Stay)
        return {stay(), plural(tr,
                               QT_TR_N_NOOP("It has %# {attacker|attackers}, but none of its "
                                            "squares has fewer."),
                               attacks)};
    return {change(),
            inTurn({move(), attacks == 0
                                ? tr("Nothing attacks it there.")
                                : plural(tr,
                                         QT_TR_N_NOOP("It has %# {attacker|attackers} there, and "
                                                      "no square has fewer."),
                                         attacks)})};
}

Sentence RepairNarrator::anneal() const
{
    const int rise = m_moment.attacksOnTarget - m_moment.attacksOnOrigin;
    if (rise <= 0)
        return {change(), inTurn({move(), tr("A move that adds no pair is always made.")})};
    const QString chance =
        tr("At temperature %1, the chance was %2.")
            .arg(temperatureText(m_moment.temperature), percent(m_moment.chance));
    if (m_step.event == local::RepairEvent::Move)
        return {plural(tr, QT_TR_N_NOOP("A move that adds %# {pair|pairs} is made."), rise),
                inTurn({move(), chance})};
    return {plural(tr, QT_TR_N_NOOP("A move that adds %# {pair|pairs} is refused."), rise),
            inTurn({refusal(), chance})};
}

Sentence RepairNarrator::ownMove() const
{
    const Count best = m_moment.bestOnOffer;
    const QString headline =
        plural(tr, QT_TR_N_NOOP("Your move leaves %# {pair|pairs}."), m_step.pairs);
    switch (m_moment.setup().method) {
    case local::RepairMethod::Hill:
        if (m_step.pairs > best)
            return {headline,
                    inTurn({plural(tr, QT_TR_N_NOOP("A best move would have left %# {pair|pairs}."),
                                   best),
                            bestMove(m_moment.bestMoves.front())})};
        return {headline, m_moment.previous.ending == Ending::None
                              ? tr("No move is better, so hill climbing could have made it too.")
                              : tr("No move is better, but hill climbing would have given up.")};
    case local::RepairMethod::Conflicts:
        if (m_moment.attacksOnOrigin == 0)
            return {headline, tr("That queen was not attacked, so min-conflicts would leave it.")};
        if (std::cmp_greater(m_moment.attacksOnTarget, best))
            return {headline,
                    plural(tr,
                           QT_TR_N_NOOP("Its square has %# {attacker|attackers}, and the least "
                                        "attacked one has %1."),
                           m_moment.attacksOnTarget)
                        .arg(formatCount(best))};
        return {headline,
                tr("No square is attacked less, so min-conflicts could have made it too.")};
    case local::RepairMethod::Anneal:
        break;
    }
    return {headline, tr("At temperature %1, annealing would make it with a chance of %2.")
                          .arg(temperatureText(m_moment.temperature), percent(m_moment.chance))};
}

Sentence RepairNarrator::ending(const Sentence &step) const
{
    // The ending needs the room, so the method's reasons give way.
    const bool wasStuck = m_moment.previous.ending != Ending::None;
    const QString deed = m_step.isFreshBoard() || (m_step.isOwnMove && !wasStuck) ? step.detail
                         : m_step.event == local::RepairEvent::Move               ? move()
                                                                                  : step.headline;
    const auto stuck = [&](const char *headline, const QString &cause) {
        const bool isFinal = m_moment.number == m_moment.recording().lastNumber();
        const QString outlook =
            isFinal ? tr("This proves nothing about whether there is a solution.") : QString();
        return Sentence{plural(tr, headline, m_step.pairs), inTurn({deed, cause, outlook})};
    };
    if (m_step.ending == Ending::LocalMinimum)
        return stuck(QT_TR_N_NOOP("Stuck in a local minimum, with %# {pair|pairs}."),
                     tr("Now every move adds pairs."));
    if (m_step.ending == Ending::Plateau)
        return stuck(QT_TR_N_NOOP("Stuck on a plateau, with %# {pair|pairs}."),
                     tr("Now no move lowers the pairs."));
    if (m_step.ending == Ending::Limit)
        return stuck(QT_TR_N_NOOP("The limit of steps is reached, with %# {pair|pairs} left."), {});
    return {m_moment.number == 0
                ? tr("The start is already a solution.")
                : plural(tr, QT_TR_N_NOOP("Solved in %# {step|steps}."), m_moment.number),
            inTurn({deed, tr("A check of every queen confirms that none is attacked.")}), true};
}

} // namespace nqueens
