#include "features/play/game.h"

namespace nqueens {

bool Game::hasQueenOn(Square square) const
{
    return std::ranges::count(m_queens, square) > 0;
}

bool Game::isFree(Square square) const
{
    return !m_puzzle.isGiven(square) && !m_puzzle.isBlocked(square) && !hasQueenOn(square);
}

Puzzle Game::board() const
{
    Puzzle board = m_puzzle;
    for (const Square queen : m_queens)
        board.setGiven(queen);
    return board;
}

void Game::toggle(Square square)
{
    State next = m_queens;
    if (isFree(square))
        next.push_back(square);
    else
        std::erase(next, square);
    change(next);
}

void Game::move(Square from, Square to)
{
    if (!hasQueenOn(from) || !isFree(to))
        return;
    State next = m_queens;
    std::erase(next, from);
    next.push_back(to);
    change(next);
}

void Game::takeBack()
{
    if (!m_queens.empty())
        toggle(m_queens.back());
}

void Game::clear()
{
    change({});
    m_moves = 0;
}

void Game::change(const State &next)
{
    if (next == m_queens)
        return;
    m_past.push_back(m_queens);
    m_future.clear();
    show(next);
}

void Game::travel(std::vector<State> &from, std::vector<State> &to)
{
    if (from.empty())
        return;
    to.push_back(m_queens);
    show(from.back());
    from.pop_back();
}

void Game::show(const State &next)
{
    const auto kept = static_cast<Count>(
        std::ranges::count_if(next, [this](Square queen) { return hasQueenOn(queen); }));
    m_moves += (m_queens.size() - kept) + (next.size() - kept);
    m_queens = next;
}

std::optional<Queens> Game::solution() const
{
    const Puzzle full = board();
    if (std::ssize(full.givenQueens()) != full.size() || !full.conflicts().empty())
        return std::nullopt;
    Queens columns;
    for (const Square queen : full.givenQueens())
        columns.push(queen.column);
    return columns;
}

std::optional<Game::DeadLine> Game::deadLine(Fill fill) const
{
    const Puzzle searched = Convention{fill}.orient(board());
    if (!searched.conflicts().empty())
        return std::nullopt;
    const RowMasks open = searched.openSquares();
    for (int line = 0; line < searched.size(); ++line) {
        if (open[line] == 0)
            return DeadLine{line, fill == Fill::Rows};
    }
    return std::nullopt;
}

std::vector<Square> attackedSquares(const Puzzle &board, const std::vector<Square> &queens)
{
    std::vector<Square> attacked;
    for (int row = 0; row < board.size(); ++row) {
        for (int column = 0; column < board.size(); ++column) {
            const Square square{row, column};
            if (!board.isGiven(square) && !board.isBlocked(square)
                && std::ranges::any_of(queens,
                                       [&](Square queen) { return attacks(queen, square); }))
                attacked.push_back(square);
        }
    }
    return attacked;
}

} // namespace nqueens
