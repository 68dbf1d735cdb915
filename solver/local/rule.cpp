#include "local/rule.h"

#include "local/squarefinder.h"

namespace nqueens::local {
namespace {

RepairStep stepTo(Square to, const Board &board, RepairEvent event)
{
    return {.event = event, .row = to.row, .from = board.queen(to.row).column, .to = to.column};
}

class HillClimbing final : public Rule
{
public:
    HillClimbing(const Setup &setup, Board &board)
        : m_setup(setup), m_board(board), m_best(setup, board)
    {}

    Ending obstacle() const override
    {
        if (m_best.pairs > m_board.pairs())
            return Ending::LocalMinimum;
        return isLevel() && m_sideways >= m_setup.sideways ? Ending::Plateau : Ending::None;
    }

    RepairStep step(Count, Random &random) override
    {
        m_sideways = isLevel() ? m_sideways + 1 : 0;
        RepairStep step = stepTo(random.among(m_best.targets), m_board, RepairEvent::Move);
        step.ties = static_cast<int>(m_best.targets.size());
        step.sideways = m_sideways;
        m_board.move(step.target());
        m_best = BestMoves(m_setup, m_board);
        return step;
    }

private:
    bool isLevel() const { return m_best.pairs == m_board.pairs(); }

    const Setup &m_setup;
    Board &m_board;
    BestMoves m_best;
    int m_sideways = 0;
};

class MinConflicts final : public Rule
{
public:
    MinConflicts(const Setup &setup, Board &board)
        : m_setup(setup), m_board(board), m_attackedRows(setup.size), m_finder(setup.size)
    {
        for (int line = 0; line < setup.size; ++line) {
            if (board.isAttacked(line))
                m_attackedRows.add(line);
            if (board.lines().isColumnEmpty(line))
                m_finder.noteEmpty(line);
        }
    }

    RepairStep step(Count, Random &random) override
    {
        const auto canBeTaken = [&](int row) {
            return m_board.isAttacked(row) && !m_setup.isGiven(m_board.queen(row));
        };
        // Given queens do not attack each other, so every pair has one that can be taken.
        const Square from = m_board.queen(m_attackedRows.draw(random, canBeTaken).value());
        const Square to{from.row, m_finder.leastAttacked(m_board.lines(), m_setup, from.row,
                                                         from.column, random)};
        if (to == from)
            return stepTo(to, m_board, RepairEvent::Stay);

        const RepairStep step = stepTo(to, m_board, RepairEvent::Move);
        m_board.move(to);
        if (m_board.lines().isColumnEmpty(from.column))
            m_finder.noteEmpty(from.column);
        for (const int row : m_board.attackersOf(to))
            m_attackedRows.add(row);
        return step;
    }

private:
    const Setup &m_setup;
    Board &m_board;
    Pool m_attackedRows;
    SquareFinder m_finder;
};

class Annealing final : public Rule
{
public:
    Annealing(const Setup &setup, Board &board)
        : m_setup(setup), m_board(board), m_hasMoves(!BestMoves(setup, board).targets.empty())
    {}

    Ending obstacle() const override { return m_hasMoves ? Ending::None : Ending::LocalMinimum; }

    RepairStep step(Count stepsBefore, Random &random) override
    {
        Square to;
        do
            to = {random.below(m_setup.size), random.below(m_setup.size)};
        while (!m_setup.allows(to) || to == m_board.queen(to.row));

        const int rise = m_board.attacksOn(to) - m_board.attacksOn(m_board.queen(to.row));
        const bool isMade =
            rise <= 0 || random.fraction() < chanceOfMove(rise, m_setup.temperature(stepsBefore));
        const RepairStep step =
            stepTo(to, m_board, isMade ? RepairEvent::Move : RepairEvent::Refuse);
        if (isMade)
            m_board.move(to);
        return step;
    }

private:
    const Setup &m_setup;
    Board &m_board;
    bool m_hasMoves;
};

} // namespace

std::unique_ptr<Rule> makeRule(const Setup &setup, Board &board)
{
    if (setup.method == RepairMethod::Hill)
        return std::make_unique<HillClimbing>(setup, board);
    if (setup.method == RepairMethod::Anneal)
        return std::make_unique<Annealing>(setup, board);
    return std::make_unique<MinConflicts>(setup, board);
}

int leastAttacksIn(int row, const Setup &setup, const Board &board)
{
    int least = board.attacksOn(board.queen(row));
    for (int column = 0; column < board.size() && least > 0; ++column) {
        // One attack can be bettered only in an empty column, which is quick to tell.
        if ((least > 1 || board.lines().isColumnEmpty(column)) && setup.allows({row, column}))
            least = std::min(least, board.attacksOn({row, column}));
    }
    return least;
}

BestMoves::BestMoves(const Setup &setup, const Board &board)
{
    for (int row = 0; row < board.size(); ++row) {
        const Square queen = board.queen(row);
        const Count pairsWithout = board.pairs() - board.attacksOn(queen);
        for (int column = 0; column < board.size(); ++column) {
            const Square to{row, column};
            const Count after = pairsWithout + board.lines().queensThrough(to);
            if (after > pairs || to == queen || !setup.allows(to))
                continue;
            if (after < pairs)
                targets.clear();
            pairs = after;
            targets.push_back(to);
        }
    }
}

} // namespace nqueens::local
