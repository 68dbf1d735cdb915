#include "answers/numbering.h"

#include "answers/tokens.h"
#include <map>
#include <utility>

namespace nqueens {
namespace {

using Entries = std::span<const Square>;
using Lists = std::vector<WrittenBoard *>;

std::vector<Square> renumbered(Entries entries)
{
    std::vector<Square> queens;
    for (const Square entry : entries)
        queens.push_back({static_cast<int>(queens.size()), entry.column});
    return queens;
}

// "1 2 2 4 3 1 4 3" is four pairs.
bool becomesPairs(WrittenBoard &list)
{
    std::vector<Square> pairs;
    for (std::size_t at = 0; at + 1 < list.queens.size(); at += 2)
        pairs.push_back({list.queens[at].column, list.queens[at + 1].column});
    const auto breaksOrder = [](Square one, Square next) { return next.row != one.row + 1; };
    if (list.size < 8 || list.size % 2 != 0 || pairs.front().row > 1 || !isPermutation(pairs)
        || std::ranges::adjacent_find(pairs, breaksOrder) != pairs.end())
        return false;
    list.form = AnswerForm::Pairs;
    list.size /= 2;
    list.queens = std::move(pairs);
    return true;
}

// The length of the boards in a list that holds several, with nothing to part them.
std::size_t strideOf(const WrittenBoard &list)
{
    if (list.size < 8)
        return 0;
    const auto [least, most] = std::ranges::minmax(list.queens, {}, &Square::column);
    const std::size_t stride = std::clamp(most.column, 0, 99) - std::clamp(least.column, 0, 1) + 1;
    if (stride < 4 || stride == list.queens.size() || list.queens.size() % stride != 0)
        return 0;
    std::size_t fitting = 0;
    for (Entries rest = list.queens; !rest.empty(); rest = rest.subspan(stride))
        fitting += isPermutation(rest.first(stride)) ? stride : 0;
    return 2 * fitting > list.queens.size() ? stride : 0;
}

void splitLongLists(WrittenBoards &boards, std::optional<int> size)
{
    Findings split;
    for (; !boards.empty(); boards.pop_front()) {
        WrittenBoard &board = boards.front();
        const bool isCandidate = board.form == AnswerForm::Lists && board.size != size;
        const std::size_t stride = isCandidate && !becomesPairs(board) ? strideOf(board) : 0;
        if (stride == 0) {
            split.add(std::move(board));
            continue;
        }
        const std::vector<Square> entries = std::move(board.queens);
        board.size = static_cast<int>(stride);
        for (Entries rest = entries; !rest.empty(); rest = rest.subspan(stride)) {
            board.queens = renumbered(rest.first(stride));
            split.add(board);
        }
    }
    boards = split.take();
}

// A table numbers its lists, and an array that is used from 1 has a spare entry. A list's own
// number is left in the text, where it is held against the count of boards.
void trimFirstNumbers(const Lists &lists, std::optional<int> size)
{
    const auto tailOf = [](const WrittenBoard *list) {
        return renumbered(Entries(list->queens).subspan(1));
    };
    const auto firstOf = [](const WrittenBoard *list) { return list->queens.front().column; };
    std::ptrdiff_t solvingTails = 0;
    std::ptrdiff_t gain = 0;
    bool countsOn = lists.size() > 1;
    for (std::size_t at = 0; at < lists.size(); ++at) {
        const int solves = solveAsWritten(tailOf(lists[at])) ? 1 : 0;
        solvingTails += solves;
        gain += solves - int{solveAsWritten(lists[at]->queens)};
        countsOn = countsOn && std::cmp_equal(firstOf(lists[at]) - firstOf(lists[0]), at);
    }
    const bool isSpare = firstOf(std::ranges::max(lists, {}, firstOf)) <= 0;
    const bool isSeries = countsOn || (isSpare && lists.size() > 1);
    const bool isTold = gain + int{isSeries} + int{size.has_value()} > 1 && gain >= 0
                        && (countsOn || solvingTails > 0);
    for (WrittenBoard *list : lists) {
        if (!isTold || (list->isBracketed && !isSpare)) {
            const Entries head = Entries(list->queens).first(list->size - 1);
            const bool isOpen = size || (lists.size() < 3 && !solveAsWritten(list->queens));
            list->isUnclear |= isOpen && (solveAsWritten(tailOf(list)) || solveAsWritten(head));
            continue;
        }
        list->queens = tailOf(list);
        --list->size;
        if (!isSpare) {
            list->form = AnswerForm::NumberedLists;
            list->written.remove_prefix(tokensOf(list->written).front().text.size());
        }
    }
}

// A permutation tells its own base. Other boards follow those that are written alike.
void subtractBases(WrittenBoards &boards, int Square::*axis)
{
    const auto hasAxis = [&](const WrittenBoard &board) {
        return board.form == AnswerForm::Pairs || (isList(board.form) && axis == &Square::column);
    };
    const auto has = [&](const WrittenBoard &board, int number) {
        return std::ranges::find(board.queens, number, axis) != board.queens.end();
    };
    const auto tells = [&](const WrittenBoard &board) {
        return isPermutation(board.queens, axis) && (board.size > 3 || boards.size() == 1);
    };
    // For counting from 0: the votes of the permutations, and then of the others.
    std::map<Signature, std::pair<int, int>> votes;
    for (const WrittenBoard &board : boards) {
        if (hasAxis(board))
            (tells(board) ? votes[board.style].first : votes[board.style].second) +=
                int{has(board, 0)} - int{board.size > 3 && has(board, board.size)};
    }
    for (WrittenBoard &board : boards) {
        if (!hasAxis(board))
            continue;
        const int usual = votes[board.style] > std::pair(0, 0) ? 0 : 1;
        board.base = tells(board) ? int{!has(board, 0)} : usual;

        for (Square &queen : board.queens)
            queen.*axis -= board.base;
    }
}

} // namespace

bool isPermutation(std::span<const Square> queens, int Square::*axis)
{
    std::vector<char> seen(queens.size() + 1);
    return !queens.empty() && std::ranges::all_of(queens, [&](Square queen) {
        return queen.*axis >= 0 && queen.*axis < std::ssize(seen)
               && std::exchange(seen[queen.*axis], 1) == 0;
    }) && seen.front() != seen.back();
}

bool countsUp(const WrittenBoard &board)
{
    return isList(board.form) && board.size >= 3 && isPermutation(board.queens)
           && std::ranges::is_sorted(board.queens, {}, &Square::column);
}

void settleNumbers(WrittenBoards &boards, std::optional<int> size)
{
    splitLongLists(boards, size);
    std::map<std::pair<Signature, int>, Lists> alike;
    for (WrittenBoard &board : boards) {
        if (board.form == AnswerForm::Lists && board.size > 4 && (!size || board.size == *size + 1)
            && !countsUp(board))
            alike[{board.style, board.size}].push_back(&board);
    }
    for (const auto &[kind, lists] : alike)
        trimFirstNumbers(lists, size);
    subtractBases(boards, &Square::row);
    subtractBases(boards, &Square::column);
}

} // namespace nqueens
