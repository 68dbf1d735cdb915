#include "follow/judge.h"

#include "follow/cause.h"
#include "follow/repeats.h"

namespace nqueens::follow {
namespace {

using Index = Trail::Index;

// A board on the path to the latest queen.
struct Level
{
    Index node = 0;
    OpenSquares open;
    std::optional<Square> latest = {}; // of the queens that were added to it
    Mask tried = 0;                    // their columns
    bool isSound = true;               // No queen attacks another.
    bool isCrowded = false;            // A row has two queens.
    bool isRepeat = false;
    bool isSymmetric = true;
    bool isPassedOver = false; // A board of several queens came at once.
};

// A square with solutions that was still untried when the output ended.
struct Untried
{
    Finding finding;
    OpenSquares beyond;
    bool isBehind = false; // The row's latest queen stands further along.
};

class Judge
{
public:
    Judge(const Trail &trail, const Task &task, Count enough)
        : m_trail(trail), m_task(task), m_enough(enough), m_size(trail.reading.size),
          m_repeats(trail), m_losses(trail.nodes.size(), task),
          m_path{{0, OpenSquares::ofSize(m_size)}}
    {
        m_result.hasGaps = trail.leaps > 0 || m_repeats.probes;
        std::vector<std::uint16_t> depths(trail.nodes.size());
        for (Index node = 1; node < trail.nodes.size(); ++node) {
            const int depth = depths[trail.nodes[node].parent];
            const auto [row, column] = trail.nodes[node].spot.square();
            depths[node] = static_cast<std::uint16_t>(depth + 1);
            m_rowsAtDepth[std::min(depth, maxSize - 1)] |= maskOf(row);
            m_usedColumns |= maskOf(column);
        }
    }

    Judgement judge(bool isWhole)
    {
        for (Index node = 1; node < m_trail.nodes.size(); ++node) {
            m_task.throwIfCancelled();
            while (m_path.back().node != m_trail.nodes[node].parent)
                leave();
            enter(node);
        }
        withdrawDoubtful(isWhole);
        m_result.ending = !isWhole           ? Ending::Open
                          : m_result.hasGaps ? Ending::Unknown
                                             : judgeEnding();
        std::ranges::sort(findings(), {}, [](const Finding &finding) {
            return std::tuple(finding.step, finding.kind, ~finding.node, finding.square);
        });
        m_result.cause = causeOf(m_trail, findings());
        if (m_result.cause == Cause::Mirror && !isHalfTried())
            m_result.cause = Cause::None;
        return std::move(m_result);
    }

private:
    std::vector<Finding> &findings() { return m_result.findings; }
    bool isFull() const { return m_result.findings.size() >= Judgement::mostFindings; }
    bool endsAtSolution() const { return m_trail.nodes.back().isSolution; }

    void add(const Finding &finding)
    {
        if (!isFull())
            findings().push_back(finding);
    }

    template <typename Test>
    Square firstQueen(Test matches) const
    {
        for (const Level &level : std::span(m_path).subspan(1)) {
            if (const Square queen = m_trail.nodes[level.node].spot.square(); matches(queen))
                return queen;
        }
        return {};
    }

    void enter(Index index)
    {
        using enum Finding::Kind;
        const Trail::Node &node = m_trail.nodes[index];
        const Square square = node.spot.square();
        Level &parent = m_path.back();
        const bool isSecond = !contains(parent.open.rows, square.row);
        const Trail::Node &from = m_trail.nodes[parent.node];
        if (isSecond && !node.isPutBack) {
            add({LeftBehind, node.placedAt, index, square,
                 firstQueen([&](Square queen) { return queen.row == square.row; })});
        } else if (from.isAttacked && !from.isPutBack && !parent.latest && !parent.isCrowded) {
            const Square kept = from.spot.square();
            add({Attacked, node.placedAt, parent.node, kept,
                 firstQueen([&](Square queen) { return attacks(queen, kept); })});
        }
        const Index original = m_trail.leaps == 0 ? m_repeats.original[index] : 0;
        // A queen that is put down again in the first row may be the end of a round of probes.
        const bool isRepeat =
            original != 0 && (m_hasRetreated || parent.node != 0 || m_trail.hasChildren(index));
        if (isRepeat && !parent.isRepeat && !parent.isCrowded)
            add({Repeated, node.placedAt, index, square, {}, m_trail.nodes[original].placedAt});

        const Level level{.node = index,
                          .open = parent.open.with(square),
                          .isSound = parent.isSound && !node.isAttacked,
                          .isCrowded = parent.isCrowded || isSecond,
                          .isRepeat = parent.isRepeat || isRepeat,
                          .isSymmetric = parent.isSymmetric && 2 * square.column + 1 == m_size};
        const bool cameWithParent = parent.node != 0 && parent.node + 1 == index
                                    && m_trail.steps[from.placedAt].passage.offset
                                           == m_trail.steps[node.placedAt].passage.offset;
        if (cameWithParent)
            parent.isPassedOver = m_path.front().isPassedOver = true;
        m_isRising = m_isRising && (!parent.latest || *parent.latest < square);
        parent.latest = square;
        parent.tried |= maskOf(square.column);
        // Whatever has a queen there has now been searched, also below the later siblings.
        parent.open.squares[square.row] &= ~maskOf(square.column);

        m_hasFullBoard = m_hasFullBoard || level.open.rows == 0;
        m_path.push_back(level);
    }

    void leave()
    {
        m_hasRetreated = m_hasRetreated || m_path.back().latest;
        forEachUntried(m_path.size() - 1, [&](Finding finding, const OpenSquares &beyond) {
            finding.lost = m_losses.count(beyond, m_enough);
            if (finding.lost.solutions > 0)
                add(finding);
        });
        m_path.pop_back();
    }

    // Of a board that the program never went on from, it is the row that best explains why not.
    int rowToFill(std::size_t depth) const
    {
        const Level &level = m_path[depth];
        if (level.latest && contains(level.open.rows, level.latest->row))
            return level.latest->row;
        const Mask usual = m_rowsAtDepth[depth] & level.open.rows;
        if (std::has_single_bit(m_rowsAtDepth[depth]) && usual != 0)
            return firstColumn(usual);
        const auto rank = [&](int row) {
            const Mask squares = level.open.squares[row];
            return std::pair((squares & m_usedColumns) != 0, std::popcount(squares));
        };
        int best = firstColumn(level.open.rows);
        for (Mask each = level.open.rows; each != 0; each = withoutFirst(each))
            best = rank(firstColumn(each)) < rank(best) ? firstColumn(each) : best;
        return best;
    }

    template <typename Visit>
    void forEachUntried(std::size_t depth, Visit visit) const
    {
        const Level &level = m_path[depth];
        if (!level.isSound || level.isRepeat || level.isPassedOver || level.open.rows == 0
            || m_result.hasGaps || m_repeats.isResumed[level.node] || isFull())
            return;
        const int row = rowToFill(depth);
        const Index step =
            std::min(m_trail.nodes[level.node].liftedAt, static_cast<Index>(m_trail.steps.size()));
        for (Mask each = level.open.squares[row]; each != 0; each = withoutFirst(each)) {
            const Square square{row, firstColumn(each)};
            visit(Finding{.kind = Finding::Kind::Skipped,
                          .step = step,
                          .node = level.node,
                          .square = square,
                          .isMirrored = level.isSymmetric
                                        && contains(level.tried, m_size - 1 - square.column)},
                  level.open.with(square));
        }
    }

    bool isInLastRow(const Finding &finding) const
    {
        return finding.kind == Finding::Kind::Skipped
               && std::ssize(m_trail.queensAt(finding.node)) == m_size - 1;
    }

    // Skips that a right program could show too.
    void withdrawDoubtful(bool isWhole)
    {
        const auto isSkip = [](const Finding &each) { return each.kind == Finding::Kind::Skipped; };
        // One with a stack of its own prints all the squares of a row before it searches any.
        const bool mayComeBack = !m_hasRetreated && (!isWhole || endsAtSolution());
        // One that prunes may be on a larger board than it has used so far.
        const bool mayBeLarger =
            m_trail.reading.isSizeGuessed && std::has_single_bit(m_path.front().tried);
        m_result.hidesLastRow = !m_hasFullBoard && !findings().empty()
                                && std::ranges::all_of(findings(), [&](const Finding &each) {
                                       return isInLastRow(each);
                                   });
        if (mayComeBack || m_result.hidesLastRow || (mayBeLarger && !endsAtSolution()))
            std::erase_if(findings(), isSkip);
    }

    bool isHalfTried() const
    {
        const Mask tried = m_path.front().tried;
        for (int column = 0; column < m_size / 2; ++column) {
            if (contains(tried, column) == contains(tried, m_size - 1 - column))
                return false;
        }
        return true;
    }

    std::vector<Untried> untriedAtEnd()
    {
        std::vector<Untried> all;
        for (std::size_t depth = m_path.size(); depth-- > 0;) {
            const std::optional<Square> latest = m_path[depth].latest;
            forEachUntried(depth, [&](const Finding &finding, const OpenSquares &beyond) {
                const Loss loss = m_losses.count(beyond, 1);
                if ((loss.solutions > 0 || !loss.isExact)
                    && !(m_result.hidesLastRow && isInLastRow(finding)))
                    all.push_back({finding, beyond, latest && finding.square < *latest});
            });
        }
        return all;
    }

    // An output can be cut anywhere, so what is untried at its end counts as skipped only if the
    // program has shown that it would not have come to it.
    Ending judgeEnding()
    {
        const std::vector<Untried> untried = untriedAtEnd();
        if (untried.empty())
            return isFull() ? Ending::Unknown : Ending::Complete;
        Mask skippedColumns = 0;
        for (const Finding &finding : findings()) {
            if (finding.kind == Finding::Kind::Skipped)
                skippedColumns |= maskOf(finding.square.column);
        }
        const bool keepsOrder = m_isRising && 2 * std::popcount(m_path.front().tried) > m_size;
        const bool areAllPassed = std::ranges::all_of(untried, [&](const Untried &each) {
            return contains(skippedColumns, each.finding.square.column)
                   || (keepsOrder && each.isBehind);
        });
        const bool isMirror =
            isHalfTried() && std::ranges::all_of(untried, [](const Untried &each) {
                return each.finding.isMirrored;
            });
        if (endsAtSolution() && !(isMirror && m_trail.solutionSteps.size() > 1))
            return Ending::AtSolution;
        const bool hasLeft =
            areAllPassed || (m_trail.endsEmpty && (isMirror || skippedColumns != 0));
        if (!hasLeft && !isMirror)
            return Ending::MidSearch;
        for (const Untried &each : untried) {
            Finding finding = each.finding;
            finding.lost = m_losses.count(each.beyond, m_enough);
            m_result.otherHalf.solutions += finding.lost.solutions;
            m_result.otherHalf.isExact &= finding.lost.isExact;
            if (hasLeft && finding.lost.solutions > 0)
                add(finding);
        }
        return isMirror ? Ending::MirrorHalf : Ending::Complete;
    }

    const Trail &m_trail;
    const Task &m_task;
    Count m_enough;
    int m_size;
    Repeats m_repeats;
    LossCounter m_losses;
    std::vector<Level> m_path;
    RowMasks m_rowsAtDepth{};
    Mask m_usedColumns = 0;
    bool m_isRising = true;      // Each row is tried from its first square on.
    bool m_hasRetreated = false; // from a board that it had gone on from
    bool m_hasFullBoard = false;
    Judgement m_result;
};

} // namespace

Judgement judge(const Trail &trail, bool isWhole, const Task &task, Count enough)
{
    return Judge(trail, task, enough).judge(isWhole);
}

} // namespace nqueens::follow
