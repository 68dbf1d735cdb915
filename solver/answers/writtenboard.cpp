#include "answers/writtenboard.h"

#include <set>
#include <utility>

namespace nqueens {

int WrittenBoard::placed() const
{
    return static_cast<int>(
        std::ranges::count_if(queens, [](Square queen) { return queen.column >= 0; }));
}

bool areSolution(std::span<const Square> queens, Square corner)
{
    const auto size = std::ssize(queens);
    // The rows, the columns, and then the diagonals of each slope.
    std::vector<char> taken(6 * queens.size());
    const auto take = [&](std::ptrdiff_t line) { return std::exchange(taken[line], 1) == 0; };
    return size > 0 && std::ranges::all_of(queens, [&](Square queen) {
               const int row = queen.row - corner.row;
               const int column = queen.column - corner.column;
               return row >= 0 && row < size && column >= 0 && column < size && take(row)
                      && take(size + column) && take(2 * size + row + column)
                      && take(5 * size + row - column);
           });
}

bool solveAsWritten(std::span<const Square> queens)
{
    const auto baseOf = [&](int Square::*axis) {
        return std::ranges::find(queens, 0, axis) == queens.end() ? 1 : 0;
    };
    return areSolution(queens, {baseOf(&Square::row), baseOf(&Square::column)});
}

void Findings::hold(WrittenBoard board, WrittenBoards &boards)
{
    m_queens += board.queens.size();
    if (boards.size() == mostBoards || m_queens > mostQueens)
        throw TooManyBoards();
    board.queens.shrink_to_fit();
    boards.push_back(std::move(board));
}

void Findings::add(WrittenBoard board)
{
    hold(std::move(board), m_boards);
}

void Findings::addIfLikeOthers(WrittenBoard board)
{
    hold(std::move(board), m_maybe);
}

WrittenBoards Findings::take()
{
    std::set<std::pair<Signature, int>> styles;
    for (const WrittenBoard &board : m_boards)
        styles.emplace(board.style, board.size);
    for (WrittenBoard &board : m_maybe) {
        if (styles.contains({board.style, board.size}))
            m_boards.push_back(std::move(board));
    }
    return std::move(m_boards);
}

void Findings::addIfSolution(WrittenBoard board)
{
    if (board.size > 3 && solveAsWritten(board.queens))
        add(std::move(board));
}

} // namespace nqueens
