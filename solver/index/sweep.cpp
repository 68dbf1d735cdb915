#include "index/sweep.h"

#include "base/scratch.h"

#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "index/sweep.cpp"
#include <hwy/foreach_target.h>

#include "index/layouts-inl.h"

HWY_BEFORE_NAMESPACE();
namespace nqueens::HWY_NAMESPACE {
namespace {

// Packing is the dearest step unless it has an instruction of its own. Then it pays to spend
// arithmetic on having less to pack.
constexpr bool sparesPacking = !hasCompress && HWY_TARGET != HWY_SCALAR;

constexpr std::size_t trailWords = 2;

// Each board that waits has a square left to try.
using Row = Waiting<WideLayout::words + trailWords>;

// A single bit's position is the exponent of its value as a float.
HWY_INLINE Vector columnOf(Vector square)
{
    const auto value =
        hn::ConvertTo(hn::RebindToFloat<Tag>(), hn::BitCast(hn::RebindToSigned<Tag>(), square));
    const Vector exponent = hn::ShiftRight<23>(hn::BitCast(Tag(), value));
    return hn::And(hn::Add(exponent, hn::Set(Tag(), 1)), hn::Set(Tag(), maxSize - 1));
}

template <typename Layout, bool withTrails>
class Sweep
{
public:
    Sweep(const Subtree &subtree, std::vector<Trail> *trails, const Task &task)
        : m_subtree(subtree), m_trails(trails), m_task(task), m_lastRow(subtree.size - 1)
    {}

    Tally run()
    {
        const int top = m_subtree.prefix.count();
        const Attacks attacks = m_subtree.prefix.attacksOnNextRow();
        const Mask untried = (*m_subtree.open)[top] & ~attacks.all();
        fill(boardsIn(top), attacks, untried);
        m_counts[top] = untried != 0 ? 1 : 0;
        for (int row = top; row < m_lastRow; ++row)
            drain(row, 1);
        collectSolutions();
        return m_tally;
    }

private:
    using MaskTag = typename Layout::MaskTag;
    using Masks = typename Layout::Masks;
    using Sums = hn::Vec<hn::Repartition<Count, MaskTag>>;

    static constexpr std::size_t trailHigh = Layout::words;
    static constexpr std::size_t trailLow = trailHigh + 1;
    static constexpr std::size_t wordCount = Layout::words + (withTrails ? trailWords : 0);

    static HWY_INLINE std::size_t stride() { return Layout::parts * laneCount(); }

    static HWY_INLINE Masks inEveryLane(Mask mask)
    {
        return hn::Set(MaskTag(), static_cast<hn::TFromD<MaskTag>>(mask));
    }

    Lane *boardsIn(int row) const { return m_rows[row].lanes.data(); }

    // Stores a stride of copies of one board, with an empty trail.
    static HWY_INLINE void fill(Lane *to, Attacks attacks, Mask untried)
    {
        Words<wordCount> words{};
        words.fill(hn::Zero(Tag()));
        Layout::toWords({inEveryLane(attacks.columns), inEveryLane(attacks.falling),
                         inEveryLane(attacks.rising), inEveryLane(untried)},
                        0, words.data());
        for (int part = 0; part < Layout::parts; ++part)
            store(words, to + part * laneCount());
    }

    // Moves a row down without placing a queen, and returns the safe squares there.
    static HWY_INLINE Masks descend(Boards<Masks> &boards, Masks open)
    {
        boards.falling = hn::ShiftLeft<1>(boards.falling);
        boards.rising = hn::ShiftRight<1>(boards.rising);
        return hn::AndNot(hn::Or3(boards.columns, boards.falling, boards.rising), open);
    }

    HWY_INLINE Masks openIn(int row) const
    {
        return inEveryLane(row <= m_lastRow ? (*m_subtree.open)[row] : 0);
    }

    // The squares from which a queen leaves one of `below` safe in the next row: those two or more
    // right of its first, and those two or more left of its last.
    static HWY_INLINE Masks leavingOneOf(Masks below)
    {
        const Masks right = hn::ShiftLeft<1>(hn::Xor(below, hn::Sub(inEveryLane(0), below)));
        Masks left = hn::ShiftRight<2>(below);
        left = hn::Or(left, hn::ShiftRight<1>(left));
        left = hn::Or(left, hn::ShiftRight<2>(left));
        left = hn::Or(left, hn::ShiftRight<4>(left));
        left = hn::Or(left, hn::ShiftRight<8>(left));
        if constexpr (std::is_same_v<Layout, WideLayout>)
            left = hn::Or(left, hn::ShiftRight<16>(left));
        return hn::Or(left, right);
    }

    // A third of all queens leave the next row no square. They need only be counted, not placed.
    static HWY_INLINE Masks countOffDeadEnds(Boards<Masks> boards, Masks openBelow, Sums &count)
    {
        const Masks leadOn = leavingOneOf(descend(boards, openBelow));
        const auto deadEnds = hn::BitCast(hn::Repartition<std::uint8_t, MaskTag>(),
                                          hn::AndNot(leadOn, boards.untried));
        count = hn::Add(count, hn::SumsOf8(hn::PopulationCount(deadEnds)));
        return hn::And(leadOn, boards.untried);
    }

    // A list needs no count of dead ends, so it drops a board as soon as a row or a column has no
    // safe square left. Returns the squares that are still worth trying.
    HWY_INLINE Masks lookAhead(Boards<Masks> boards, int row) const
    {
        if (row == m_lastRow)
            return boards.untried;
        Masks leastRow = descend(boards, inEveryLane((*m_subtree.open)[row + 1]));
        Masks covered = hn::Or(boards.columns, leastRow);
        Masks untried = hn::And(boards.untried, leavingOneOf(leastRow));
        for (int later = row + 2; later <= m_lastRow; ++later) {
            const Masks safe = descend(boards, inEveryLane((*m_subtree.open)[later]));
            leastRow = hn::Min(leastRow, safe);
            covered = hn::Or(covered, safe);
        }
        // This row must fill any column that no later one can, and it fills only one.
        const Masks none = inEveryLane(0);
        const Masks needed = hn::AndNot(covered, inEveryLane(columnsBefore(m_subtree.size)));
        untried =
            hn::And(untried, hn::Or(needed, hn::VecFromMask(MaskTag(), hn::Eq(needed, none))));
        return hn::IfThenElseZero(
            hn::AndNot(hn::Eq(leastRow, none), hn::Eq(needed, firstSquare(needed))), untried);
    }

    static HWY_INLINE void extendTrail(Words<wordCount> &words, Vector queen, int level)
    {
        if (level >= rowsPerTrail)
            return;
        const Vector column = hn::ShiftLeftSame(columnOf(queen), shiftInLane(level));
        if (level < rowsPerLane)
            words[trailHigh] = hn::Or(words[trailHigh], column);
        else
            words[trailLow] = hn::Or(words[trailLow], column);
    }

    // Works on a row until fewer than `threshold` boards wait there.
    void drain(int row, std::size_t threshold)
    {
        if (row == m_lastRow) {
            collectSolutions();
            return;
        }
        m_task.throwIfCancelled();
        while (m_counts[row] >= threshold) {
            pass(row);
            if (m_counts[row + 1] >= batch)
                drain(row + 1, batch / 2);
        }
    }

    // Gives each of up to a batch of boards a queen on its first untried square.
    void pass(int row)
    {
        const std::size_t taken = boardsInPass(m_counts[row], stride());
        Lane *const end = boardsIn(row) + m_counts[row];
        // Fill the stride with boards that have no square to try and none to offer.
        if (taken < stride())
            fill(end, {.columns = ~Mask{0}}, 0);

        const Masks open = openIn(row + 1);
        const Masks openBelow = openIn(row + 2);
        const int level = row - m_subtree.prefix.count();
        const hn::Repartition<Count, MaskTag> sumTag;
        Sums deadEnds = hn::Zero(sumTag);
        Lane *parents = end - taken;
        Lane *children = boardsIn(row + 1) + m_counts[row + 1];
        for (const Lane *at = parents; at < end; at += stride()) {
            const Boards<Masks> parent = Layout::boardsAt(at);
            const Masks queen = firstSquare(parent.untried);
            Boards<Masks> child{hn::Or(parent.columns, queen), hn::Or(parent.falling, queen),
                                hn::Or(parent.rising, queen)};
            child.untried = descend(child, open);
            if constexpr (withTrails)
                child.untried = lookAhead(child, row + 1);
            else if constexpr (sparesPacking)
                child.untried = countOffDeadEnds(child, openBelow, deadEnds);

            for (int part = 0; part < Layout::parts; ++part) {
                Words<wordCount> words = load<wordCount>(at + part * laneCount());
                const Vector placed = Layout::widen(queen, part);
                words[0] = hn::Xor(words[0], placed);
                parents = pack(words, Layout::hasUntried(words[0]), parents);

                Layout::toWords(child, part, words.data());
                if constexpr (withTrails)
                    extendTrail(words, placed, level);
                children = pack(words, Layout::hasUntried(words[0]), children);
            }
        }
        m_tally[row] += taken;
        m_tally[row + 1] += hn::GetLane(hn::SumOfLanes(sumTag, deadEnds));
        m_counts[row] = parents - boardsIn(row);
        m_counts[row + 1] = children - boardsIn(row + 1);
    }

    // One column is left for the last row, so every board that waits there is one solution.
    void collectSolutions()
    {
        const std::size_t count = std::exchange(m_counts[m_lastRow], 0);
        m_tally[m_lastRow] += count;
        if constexpr (withTrails) {
            const Lane *high = boardsIn(m_lastRow) + trailHigh * boardsInRow;
            const Lane *low = boardsIn(m_lastRow) + trailLow * boardsInRow;
            const std::size_t before = m_trails->size();
            m_trails->resize(before + count);
            for (std::size_t at = 0; at < count; ++at)
                (*m_trails)[before + at] = joinLanes(high[at], low[at]);
        }
    }

    const Subtree &m_subtree;
    std::vector<Trail> *m_trails;
    const Task &m_task;
    int m_lastRow;
    Scratch<std::array<Row, maxSize>> m_workspace;
    Row *m_rows = m_workspace->data();
    std::array<std::size_t, maxSize> m_counts{};
    Tally m_tally{};
};

template <typename Layout>
Tally sweepIn(const Subtree &subtree, std::vector<Trail> *trails, const Task &task)
{
    return trails != nullptr ? Sweep<Layout, true>(subtree, trails, task).run()
                             : Sweep<Layout, false>(subtree, trails, task).run();
}

} // namespace

void sweepInto(Tally &tally, const Subtree &subtree, std::vector<Trail> *trails, const Task &task)
{
    if constexpr (sparesPacking) {
        if (subtree.size <= mostMiddleSize) {
            tally = subtree.size <= mostNarrowSize ? sweepIn<NarrowLayout>(subtree, trails, task)
                                                   : sweepIn<MiddleLayout>(subtree, trails, task);
            return;
        }
    }
    tally = sweepIn<WideLayout>(subtree, trails, task);
}

} // namespace nqueens::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nqueens {

HWY_EXPORT(sweepInto);

Tally sweep(const Subtree &subtree, std::vector<Trail> *trails, const Task &task)
{
    Tally tally{};
    HWY_DYNAMIC_DISPATCH(sweepInto)(tally, subtree, trails, task);
    return tally;
}

} // namespace nqueens
#endif
