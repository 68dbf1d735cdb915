#include "local/attackwatch.h"

namespace nqueens::local {

Bits attackedRowsOf(const Board &board)
{
    Bits rows(board.size());
    for (int row = 0; row < board.size(); ++row) {
        if (board.isAttacked(row))
            rows.add(row);
    }
    return rows;
}

AttackWatch::AttackWatch(const Board &board)
    : m_board(board), m_attackedRows(attackedRowsOf(board)),
      m_pages(Crossing::lineCount(board.size()) / pageLines + 1)
{
    const int end = board.size();
    for (int row = m_attackedRows.next(0, end); row < end; row = m_attackedRows.next(row + 1, end))
        toggleOnLines(board.queen(row));
}

int &AttackWatch::rowsOn(int line)
{
    std::vector<int> &page = m_pages[line / pageLines];
    page.resize(pageLines);
    return page[line % pageLines];
}

void AttackWatch::toggleOnLines(Square queen)
{
    for (const int line : Crossing(queen, m_board.size()).all())
        rowsOn(line) ^= queen.row;
}

void AttackWatch::follow(const RepairStep &move, std::vector<Flip> &flips)
{
    const auto mark = [&](Square queen, bool isAttacked) {
        if (m_attackedRows.has(queen.row) == isAttacked)
            return;
        if (isAttacked)
            m_attackedRows.add(queen.row);
        else
            m_attackedRows.remove(queen.row);
        toggleOnLines(queen);
        flips.push_back({queen, isAttacked});
    };
    mark(move.origin(), false);
    for (const int line : Crossing(move.origin(), m_board.size()).all()) {
        // With several queens left on the line this is any number, so the board has the last word.
        if (const int row = rowsOn(line); row < m_board.size() && !m_board.isAttacked(row))
            mark(m_board.queen(row), false);
    }
    for (const int row : m_board.attackersOf(move.target())) {
        mark(m_board.queen(row), true);
        mark(move.target(), true);
    }
}

} // namespace nqueens::local
