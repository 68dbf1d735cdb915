#include "features/follow/follownarrator.h"

#include "core/language.h"
#include "core/numbers.h"
#include "follow/replay.h"

namespace nqueens {

Convention conventionFor(const follow::Followed &followed, Convention usual)
{
    if (followed.form != follow::Printout::Form::Lists)
        usual.fill = followed.trail.reading.isByColumns ? Fill::Columns : Fill::Rows;
    return usual;
}

FollowNarrator::FollowNarrator(const follow::Followed &followed, Convention convention)
    : m_followed(followed), m_names(Puzzle(std::max(1, followed.size())), convention)
{}

Sentence FollowNarrator::describe(const Position &position) const
{
    if (const auto found = findingsAt(m_followed, position.number); !found.empty())
        return describe(found.front());
    const follow::Ending end = m_followed.judgement.ending;
    const bool endsWell = m_followed.findings().empty() && !m_followed.trail.reading.isSizeGuessed
                          && (end == follow::Ending::Complete || end == follow::Ending::AtSolution);
    if (position.isLast)
        return {ending(), verdict(), endsWell && position.counters.solutions > 0};
    if (position.event == Event::Solution)
        return m_names.describe(position);
    if (!position.square)
        return {tr("This is the program's own search, read from its output."), m_names.task()};
    const Square square = *position.square;
    const std::optional<Square> attacker = position.attackerOf(square);
    if (position.event == Event::Remove)
        return {tr("The queen is lifted from %1.").arg(m_names.squareName(square)), {}};
    const QString why = attacker ? m_names.attack(*attacker, square) : tr("No queen attacks it.");
    //: %1 is a square, such as "row 2, column 3" or "c3".
    return {(position.event == Event::Reject ? tr("A queen is tried at %1, and lifted at once.")
                                             : tr("A queen is placed at %1."))
                .arg(m_names.squareName(square)),
            why};
}

Sentence FollowNarrator::describe(const follow::Finding &finding) const
{
    using enum follow::Finding::Kind;
    switch (finding.kind) {
    case Attacked:
        return {tr("The queen at %1 is attacked, but it is kept.")
                    .arg(m_names.squareName(finding.square)),
                m_names.attack(finding.other, finding.square)};
    case LeftBehind:
        return {m_names.ofRow(tr("A second queen goes into [row|column|rank|file] %1."),
                              finding.square.row),
                tr("The queen at %1 was not lifted.").arg(m_names.squareName(finding.other))};
    case Skipped:
        //: %1 is a square, such as "Row 2, column 3" or "c3".
        return {tr("%1 is safe, but it was never tried.").arg(m_names.squareTitle(finding.square)),
                lost(finding.lost)};
    case Repeated:
        return {tr("This board is searched again."),
                tr("The program already had it at line %1.")
                    .arg(formatCount(m_followed.lineAt(finding.firstStep)))};
    }
    return {};
}

Sentence FollowNarrator::overview()
{
    return {tr("The program searches on."), tr("Pause to read what a step does.")};
}

QString FollowNarrator::lost(follow::Loss loss)
{
    return plural(tr,
                  loss.isExact ? QT_TR_N_NOOP("%# {solution|solutions} lay there.")
                               : QT_TR_N_NOOP("At least %# {solution|solutions} lay there."),
                  loss.solutions);
}

QString FollowNarrator::verdict() const
{
    const Count count = m_followed.findings().size();
    const follow::Ending end = m_followed.judgement.ending;
    if (count == 0 && (end == follow::Ending::Open || end == follow::Ending::MidSearch))
        return tr("No findings so far");
    if (count == 0 && m_followed.judgement.hasGaps)
        return tr("No findings, as far as the output shows");
    // A loop that leaves out the last column prints just what a right search one size down does.
    if (count == 0 && m_followed.trail.reading.isSizeGuessed)
        return tr("No findings, if the size is %1").arg(formatCount(m_followed.size()));
    if (count == 0)
        return tr("No findings");
    return plural(tr,
                  count < follow::Judgement::mostFindings
                      ? QT_TR_N_NOOP("%# {finding|findings}")
                      : QT_TR_N_NOOP("At least %# {finding|findings}"),
                  count);
}

QString FollowNarrator::cause() const
{
    using enum follow::Cause;
    switch (m_followed.judgement.cause) {
    case None:
        break;
    case ColumnUntested:
        return m_names.inTerms(
            tr("Likely cause: the [column|row|file|rank] is not tested, or not in full."));
    case FallingUntested:
        return tr("Likely cause: the diagonal from top left to bottom right is not tested, or not "
                  "in full.");
    case RisingUntested:
        return tr("Likely cause: the diagonal from top right to bottom left is not tested, or not "
                  "in full.");
    case DiagonalsUntested:
        return tr("Likely cause: the diagonals are not tested, or not in full.");
    case LoopEndsEarly:
        // A list without a 0 does not show what its program counts from.
        if (m_followed.trail.reading.origin == Square{0, 1})
            return m_names.inTerms(
                tr("Likely cause: the loop over the [columns|rows|files|ranks] ends too early or, "
                   "if the program counts from 0, starts too late."));
        return m_names.inTerms(
            tr("Likely cause: the loop over the [columns|rows|files|ranks] ends too early."));
    case LoopStartsLate:
        return m_names.inTerms(
            tr("Likely cause: the loop over the [columns|rows|files|ranks] starts too late."));
    case NeverLifted:
        return m_followed.form == follow::Printout::Form::Moves && m_followed.trail.shrinkings == 0
                   ? tr("Likely cause: a queen is never lifted, or no \"remove\" line is printed "
                        "when it is.")
                   : tr("Likely cause: a queen is not lifted after its turn.");
    case RunTwice:
        return tr("The search starts over from the empty board, which may be intended.");
    case Mirror:
        return tr("Each skipped square mirrors one that was tried, which may be intended.");
    }
    return {};
}

QString FollowNarrator::ending() const
{
    using enum follow::Ending;
    const follow::Loss otherHalf = m_followed.judgement.otherHalf;
    switch (m_followed.judgement.ending) {
    case Open:
        return tr("The program is still running.");
    case Complete:
        return tr("The search runs to its end.");
    case AtSolution:
        return m_followed.trail.solutionSteps.size() == 1
                   ? tr("The program stops at its first solution.")
                   : tr("The program stops at a solution.");
    case MidSearch:
        return tr("The output ends before every square has been tried.");
    case MirrorHalf:
        return plural(tr,
                      otherHalf.isExact
                          ? QT_TR_N_NOOP("The program searches one mirror half, and skips the %# "
                                         "{solution|solutions} of the other.")
                          : QT_TR_N_NOOP("The program searches one mirror half, and skips at least "
                                         "%# {solution|solutions} of the other."),
                      otherHalf.solutions);
    case Unknown:
        break;
    case AtLimit:
        return tr("Reading stops here, at the limit of %1 boards or %2 MB.")
            .arg(formatCount(follow::mostBoards), formatCount(follow::Transcript::mostMegabytes));
    case OffBoard:
        return tr("Reading stops at line %1, which has a queen outside the board of size %2.")
            .arg(formatCount(m_followed.lineAt(m_followed.lastStep())),
                 formatCount(m_followed.size()));
    }
    return tr("The output ends here.");
}

QStringList FollowNarrator::remarks() const
{
    QStringList all;
    if (m_followed.judgement.ending == follow::Ending::MidSearch && m_followed.findings().empty())
        all << tr(
            "If the program ended by itself, it gave up too soon. Check that it undoes each move.");
    if (m_followed.judgement.hasGaps)
        all << tr("The boards do not follow one from another, so nothing counts as skipped. Print "
                  "the board each time that a queen is placed. If you do, a lifted queen may be "
                  "staying in the list.");
    if (m_followed.judgement.hidesLastRow)
        all << tr("No board is ever full. Either the search stops one queen short, or the last "
                  "queen is not printed.");
    if (m_followed.trail.reading.isSizeGuessed)
        all << tr("The output names no size, so it is taken from the largest numbers. If yours is "
                  "larger, set it.");
    if (m_followed.hasOtherSizes)
        all << tr(
            "The output has searches of other sizes too. Set the size to follow one of them.");
    return all;
}

Sentence FollowNarrator::obstacle() const
{
    using enum follow::Obstacle;
    const QString advice =
        tr("Print the board each time that a queen is placed, such as [0, 2] or a grid of . and Q. "
           "The lines \"place ROW COLUMN\" and \"remove ROW COLUMN\" work too.");
    const QString againstStale =
        tr("Print only the rows that are filled, such as queens[:row + 1], or set an entry "
           "to -1 when its queen is lifted.");
    switch (m_followed.obstacle) {
    case None:
        break;
    case NoBoards:
        return {m_followed.judgement.ending == follow::Ending::Open
                    ? tr("The program has printed no board yet.")
                    : tr("This text holds no boards."),
                advice};
    case StaleEntries:
        return {tr("The boards keep stale entries past the current row."), againstStale};
    case NotStepByStep:
        return {tr("These boards do not follow one from another."), inTurn({advice, againstStale})};
    case OtherSize:
        return {tr("The boards are of size %1.").arg(formatCount(m_followed.size())),
                tr("Choose that size.")};
    }
    return {};
}

} // namespace nqueens
