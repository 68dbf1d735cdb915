#include "local/sight.h"

#include "local/rule.h"

#include <algorithm>
#include <utility>

namespace nqueens::local {
namespace {

constexpr int mostRowsRead = 1'000'000;

// Counts the queens of a patch, cell by cell.
class Cells
{
public:
    Cells(const Patch &patch, std::vector<int> &counts)
        : m_patch(patch), m_scale((Count{Sight::cellsAcross} << 32) / patch.side), m_counts(counts)
    {
        counts.resize(std::size_t{Sight::cellsAcross} * Sight::cellsAcross);
    }

    void add(Square queen, int count = 1)
    {
        if (!m_patch.contains(queen))
            return;
        const Count down = (queen.row - m_patch.corner.row) * m_scale >> 32;
        const Count across = (queen.column - m_patch.corner.column) * m_scale >> 32;
        m_counts[down * Sight::cellsAcross + across] += count;
    }

private:
    Patch m_patch;
    Count m_scale;
    std::vector<int> &m_counts;
};

// Whether following the steps between the two is possible, and quicker than counting afresh.
bool canFollow(const Sight &from, const Sight &to, const Recording &recording)
{
    const auto [first, last] = std::minmax(from.number, to.number);
    return from.patch == to.patch && recording.startOf(first) == recording.startOf(last)
           && std::cmp_less(last - first, to.patch.side / 4);
}

// Each comes with 1 if it is made on the way, and with -1 if it is taken back.
template <typename Visit>
void forEachStepBetween(const Sight &from, const Sight &to, Visit visit)
{
    const auto [first, last] = std::minmax(from.number, to.number);
    for (Count number = first + 1; number <= last; ++number)
        visit(number, from.number < to.number ? 1 : -1);
}

void countQueens(Sight &sight, const Replay &replay, const Sight *nearby)
{
    const auto [corner, side] = sight.patch;
    const int stride = (side + mostRowsRead - 1) / mostRowsRead;
    Cells cells(sight.patch, sight.queensInCell);
    if (nearby == nullptr) {
        for (int row = corner.row; row < corner.row + side; row += stride)
            cells.add(replay.board().queen(row));
        return;
    }
    sight.queensInCell = nearby->queensInCell;
    forEachStepBetween(*nearby, sight, [&](Count number, int sign) {
        const RepairStep &step = replay.recording().steps()[number];
        if (step.event == RepairEvent::Move && (step.row - sight.patch.corner.row) % stride == 0) {
            cells.add(step.origin(), -sign);
            cells.add(step.target(), sign);
        }
    });
}

void findQueens(Sight &sight, const Replay &replay, const Sight *nearby)
{
    const Board &board = replay.board();
    const Patch &patch = sight.patch;
    if (static_cast<Count>(patch.side) * patch.side / board.size() > Sight::mostListed) {
        countQueens(sight, replay, nearby);
        return;
    }
    for (int row = patch.corner.row; row < patch.corner.row + patch.side; ++row) {
        if (patch.contains(board.queen(row)))
            sight.queens.push_back(board.queen(row));
    }
}

// Stops one past the most that can be marked.
std::vector<Square> firstAttacked(const Replay &replay, const Patch &patch)
{
    const Bits &rows = replay.attackedRows();
    const int end = patch.corner.row + patch.side;
    std::vector<Square> found;
    for (int row = rows.next(patch.corner.row, end); row < end && found.size() <= Sight::mostMarked;
         row = rows.next(row + 1, end)) {
        if (patch.contains(replay.board().queen(row)))
            found.push_back(replay.board().queen(row));
    }
    return found;
}

void countAttacked(Sight &sight, const Replay &replay, const Sight *nearby)
{
    Cells cells(sight.patch, sight.attackedInCell);
    if (nearby == nullptr || nearby->attackedInCell.empty()) {
        const Bits &rows = replay.attackedRows();
        const int end = sight.patch.corner.row + sight.patch.side;
        for (int row = rows.next(sight.patch.corner.row, end); row < end;
             row = rows.next(row + 1, end))
            cells.add(replay.board().queen(row));
        return;
    }
    sight.attackedInCell = nearby->attackedInCell;
    forEachStepBetween(*nearby, sight, [&](Count number, int sign) {
        for (const Flip &flip : replay.recording().flipsAt(number))
            cells.add(flip.queen, flip.isAttacked ? sign : -sign);
    });
}

void findPairs(Sight &sight, const std::vector<Square> &attacked, int size)
{
    std::map<int, Square> lastOnLine;
    for (const Square queen : attacked) {
        for (const int line : Crossing(queen, size).all()) {
            if (const auto [last, isFirst] = lastOnLine.try_emplace(line, queen); !isFirst)
                sight.pairs.emplace_back(std::exchange(last->second, queen), queen);
        }
    }
}

void findAttacked(Sight &sight, const Replay &replay, const Sight *nearby)
{
    const Board &board = replay.board();
    // A pair may have an end outside the patch. Few pairs can have only few queens.
    const bool areAllKnown = 2 * board.pairs() <= Sight::mostMarked;
    const std::vector<Square> found =
        firstAttacked(replay, areAllKnown ? Patch{{}, board.size()} : sight.patch);
    if (found.size() <= Sight::mostMarked) {
        findPairs(sight, found, board.size());
        std::ranges::copy_if(found, std::back_inserter(sight.attacked),
                             [&](Square queen) { return sight.patch.contains(queen); });
    } else if (sight.queensInCell.empty()) {
        std::ranges::copy_if(sight.queens, std::back_inserter(sight.attacked),
                             [&](Square queen) { return board.isAttacked(queen.row); });
    } else {
        countAttacked(sight, replay, nearby);
    }
}

void findScores(Sight &sight, const Replay &replay)
{
    const Setup &setup = replay.recording().setup();
    const Board &board = replay.board();
    const RepairStep &step = replay.step();
    const bool hasTable = setup.method == RepairMethod::Hill && step.ending != Ending::Solved;
    const bool hasRow = setup.method == RepairMethod::Conflicts && !step.isFreshBoard();
    if (!hasTable && !hasRow)
        return;
    // The method itself always goes to a least attacked square.
    const Count best = hasTable         ? BestMoves(setup, board).pairs
                       : step.isOwnMove ? leastAttacksIn(step.row, setup, board)
                                        : board.attacksOn(step.target());
    const auto [corner, side] = sight.patch;
    for (int at = 0; at < side * side; ++at) {
        const Square square{corner.row + at / side, corner.column + at % side};
        if (!setup.allows(square)
            || (hasTable ? square == board.queen(square.row) : square.row != step.row))
            continue;
        const Count value = hasTable ? board.pairsAfter(square) : board.attacksOn(square);
        sight.scores.push_back({square, value, value == best});
    }
}

} // namespace

Sight::Sight(const Replay &replay, const Patch &shown, const Sight *nearby)
    : number(replay.number()), patch(shown)
{
    if (nearby != nullptr && !canFollow(*nearby, *this, replay.recording()))
        nearby = nullptr;
    findQueens(*this, replay, nearby);
    findAttacked(*this, replay, nearby);
    if (patch.side <= maxSize)
        findScores(*this, replay);
}

} // namespace nqueens::local
