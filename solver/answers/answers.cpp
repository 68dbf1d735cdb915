#include "answers/answers.h"

#include "answers/chessfinder.h"
#include "answers/gridfinder.h"
#include "answers/listfinder.h"
#include "answers/numbering.h"
#include "answers/pairfinder.h"
#include "answers/spacingfinder.h"
#include "answers/tablefinder.h"

namespace nqueens {
namespace {

WrittenBoards findBoards(std::string_view text, std::optional<int> size, const Task &task)
{
    Findings findings;
    TableFinder tables(findings);
    const auto readWith = [&](auto... finders) {
        forEachLine(text, [&](const Line &line) {
            task.throwIfCancelled();
            if (!tables.read(line))
                (finders.read(line), ...);
        });
        (finders.finish(), ...);
    };
    readWith(PairFinder(findings, 2), PairFinder(findings, 3), SpacingFinder(findings),
             ListFinder(findings, size), ChessFinder(findings), GridFinder(findings));
    return findings.take();
}

// From the weakest claim on a part of the text to the best.
enum class Claim : std::uint8_t { Numbers, List, Weak, Squares, UnclearGrid, Spacing, Grid };

Claim claimOf(const WrittenBoard &board)
{
    if (isList(board.form) || board.size == 1)
        return board.form != AnswerForm::Digits && board.size > 3 && isPermutation(board.queens)
                   ? Claim::List
                   : Claim::Numbers;
    if (board.form == AnswerForm::Spacing)
        return areSolution(board.queens) ? Claim::Spacing : Claim::Weak;
    // "Q1=2 Q2=4" and "a1=2 a2=4" are pairs, and no row of queens or file of squares.
    if (board.form != AnswerForm::Grids && board.form != AnswerForm::Fen)
        return board.isUnclear || board.size < 4 ? Claim::Weak : Claim::Squares;
    return std::ssize(board.queens) >= 2 * board.size ? Claim::Weak
           : board.isUnclear                          ? Claim::UnclearGrid
                                                      : Claim::Grid;
}

// The rows of a grid of 0 and 1 are no lists, and neither are pairs.
void dropOverlaps(WrittenBoards &boards, std::string_view text)
{
    std::vector<Claim> owners(text.size(), Claim::Numbers);
    const auto ownersOf = [&](const WrittenBoard &board) {
        return std::span(owners).subspan(board.written.data() - text.data(), board.written.size());
    };
    for (const WrittenBoard &board : boards) {
        const Claim claim = claimOf(board);
        for (Claim &owner : ownersOf(board))
            owner = std::max(owner, claim);
    }
    std::erase_if(boards, [&](const WrittenBoard &board) {
        // A list and a grid may stand beside each other.
        const Claim claim = claimOf(board);
        return claim != Claim::List && std::ranges::max(ownersOf(board)) > claim;
    });
}

// An array that is used from 1, or is larger than needed, prints with empty rows and columns.
void trimMargin(WrittenBoard &grid, std::optional<int> size)
{
    const auto queens = static_cast<int>(grid.queens.size());
    if (grid.form != AnswerForm::Grids || queens < 4 || queens >= grid.size || grid.size == size)
        return;
    const Square corner{grid.queens.front().row,
                        std::ranges::min(grid.queens, {}, &Square::column).column};
    if (!areSolution(grid.queens, corner))
        return;
    grid.isUnclear |= queens != size;
    grid.size = queens;
    for (Square &queen : grid.queens)
        queen = {queen.row - corner.row, queen.column - corner.column};
}

bool hasBlankLine(std::string_view text)
{
    return text.find("\n\n") != std::string_view::npos;
}

// Numbers that count up name the columns, if only a border parts them from a grid or a table.
bool takesAsRuler(WrittenBoard &board, const WrittenBoard &list, std::string_view text)
{
    const bool isAbove = list.written.data() < board.written.data();
    const bool isTable =
        board.form == AnswerForm::NumberedLists && list.form != board.form && isAbove;
    const bool isGrid = board.form == AnswerForm::Grids || board.form == AnswerForm::Spacing;
    if (!(isGrid || isTable) || list.isBracketed || list.size != board.size || !countsUp(list))
        return false;
    std::string_view before(text.data(), list.written.data());
    before.remove_prefix(before.rfind('\n') + 1);
    const std::vector<Token> label = tokensOf(before);
    if (isGrid && std::ranges::any_of(label, isWord) && !label.back().is(Token::Kind::Bar))
        return false;
    const std::string_view both =
        isAbove ? spanning(list.written, board.written) : spanning(board.written, list.written);
    const std::size_t filled = list.written.size() + board.written.size();
    const std::string_view gap =
        both.substr(std::min(both.size(), (isAbove ? list : board).written.size()),
                    both.size() - std::min(both.size(), filled));
    if (std::ranges::any_of(tokensOf(gap), isWord) || std::ranges::count(gap, '\n') > 2
        || (isGrid && before.size() < 2 && hasBlankLine(gap) && !hasBlankLine(board.written)))
        return false;
    board.written = both.size() > filled ? both : board.written;
    return true;
}

void dropRulers(WrittenBoards &boards, std::string_view text)
{
    WrittenBoards kept;
    for (; !boards.empty(); boards.pop_front()) {
        const bool isRuler = (boards.size() > 1 && takesAsRuler(boards[1], boards[0], text))
                             || (!kept.empty() && takesAsRuler(kept.back(), boards[0], text));
        if (!isRuler)
            kept.push_back(std::move(boards.front()));
    }
    boards = std::move(kept);
}

} // namespace

WrittenBoards readBoards(std::string_view text, std::optional<int> size, const Task &task)
{
    WrittenBoards boards = findBoards(text, size, task);
    dropOverlaps(boards, text);
    // A lone Q or a1 is a board only where nothing else is.
    const auto isTiny = [](const WrittenBoard &board) {
        return board.size == 1 && !board.isBracketed;
    };
    if (size ? size != 1 : !std::ranges::all_of(boards, isTiny))
        std::erase_if(boards, isTiny);
    const auto startOf = [](const WrittenBoard &board) {
        return std::pair(board.written.data(), board.form);
    };
    if (!std::ranges::is_sorted(boards, {}, startOf))
        std::ranges::sort(boards, {}, startOf);
    settleNumbers(boards, size);
    task.throwIfCancelled();
    dropRulers(boards, text);
    for (WrittenBoard &board : boards) {
        trimMargin(board, size);
        board.isSolution = std::ssize(board.queens) == board.size && areSolution(board.queens);
    }
    return boards;
}

} // namespace nqueens
