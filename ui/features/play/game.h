#pragma once

#include "board/convention.h"
#include "board/queens.h"

namespace nqueens {

// A student's attempt at a puzzle. Squares are as people see them.
class Game
{
public:
    // A row or a column in which no queen can stand any more.
    struct DeadLine
    {
        int index = 0;
        bool isRow = true;
    };

    explicit Game(const Puzzle &puzzle = {}) : m_puzzle(puzzle) {}

    const Puzzle &puzzle() const { return m_puzzle; }
    // The student's own, the latest last.
    const std::vector<Square> &queens() const { return m_queens; }
    bool hasQueenOn(Square square) const;
    // The puzzle with the student's queens given too.
    Puzzle board() const;
    // Each queen placed or lifted since the start, or since the board was cleared.
    Count moves() const { return m_moves; }

    // Given queens and blocked squares stay as they are.
    void toggle(Square square);
    void move(Square from, Square to);
    void takeBack();
    void clear();

    bool canUndo() const { return !m_past.empty(); }
    bool canRedo() const { return !m_future.empty(); }
    void undo() { travel(m_past, m_future); }
    void redo() { travel(m_future, m_past); }

    std::optional<Queens> solution() const;
    // Among the lines that this order fills.
    std::optional<DeadLine> deadLine(Fill fill) const;

private:
    using State = std::vector<Square>;

    bool isFree(Square square) const;
    void change(const State &next);
    void travel(std::vector<State> &from, std::vector<State> &to);
    void show(const State &next);

    Puzzle m_puzzle;
    State m_queens;
    std::vector<State> m_past;
    std::vector<State> m_future;
    Count m_moves = 0;
};

// The empty, unblocked squares of a board that any of these queens attacks.
std::vector<Square> attackedSquares(const Puzzle &board, const std::vector<Square> &queens);

} // namespace nqueens
