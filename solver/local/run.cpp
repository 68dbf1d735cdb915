#include "local/run.h"

#include "local/start.h"

#include <algorithm>
#include <stdexcept>

namespace nqueens::local {
namespace {

constexpr Count stepsPerReport = 256;

void verify(const Setup &setup, const Board &board)
{
    bool isRight = isSolution(board.columns());
    for (int row = 0; setup.puzzle && row < setup.size; ++row)
        isRight = isRight && setup.allows(board.queen(row));
    if (!isRight)
        throw std::logic_error("a board without pairs failed its verification");
}

} // namespace

Run::Run(Setup setup, Task task, Count trial)
    : m_setup(std::move(setup)), m_task(std::move(task)), m_random(m_setup.seed, trial),
      m_board(m_setup.ownStart.empty() ? drawStart(m_setup, m_random, m_task)
                                       : Board(m_setup.ownStart)),
      m_firstPairs(m_board.pairs())
{
    takeUp({.event = RepairEvent::Start});
}

bool Run::forward()
{
    if (isSolved())
        return false;
    if (m_number % stepsPerReport == 0)
        m_task.report(progress());

    if (const auto own = m_setup.ownMoves.find(m_number + 1); own != m_setup.ownMoves.end()) {
        const Square to = own->second;
        const int from = m_board.queen(to.row).column;
        m_board.move(to);
        ++m_sinceStart;
        takeUp({.event = from == to.column ? RepairEvent::Stay : RepairEvent::Move,
                .isOwnMove = true,
                .row = to.row,
                .from = from,
                .to = to.column});
    } else if (m_step.ending == Ending::None) {
        show(m_rule->step(m_sinceStart++, m_random));
    } else if (m_restarts < m_setup.restarts) {
        m_board = drawStart(m_setup, m_random, m_task);
        ++m_restarts;
        m_sinceStart = 0;
        takeUp({.event = RepairEvent::Restart});
    } else {
        return false;
    }
    ++m_number;
    return true;
}

void Run::finish()
{
    while (forward()) {
    }
}

// After a step that the rule did not make.
void Run::takeUp(RepairStep step)
{
    m_rule.reset();
    m_rule = makeRule(m_setup, m_board);
    show(step);
}

void Run::show(RepairStep step)
{
    m_step = step;
    m_step.pairs = m_board.pairs();
    if (m_step.pairs == 0)
        verify(m_setup, m_board);
    m_step.ending = ending();
}

Ending Run::ending() const
{
    if (m_board.pairs() == 0)
        return Ending::Solved;
    if (const Ending obstacle = m_rule->obstacle(); obstacle != Ending::None)
        return obstacle;
    return m_sinceStart >= m_setup.limitOrDefault() ? Ending::Limit : Ending::None;
}

// A large board ends when its pairs are gone, and a hopeless one when its steps are.
double Run::progress() const
{
    const auto share = [](Count part, Count whole) {
        return static_cast<double>(part) / static_cast<double>(std::max<Count>(1, whole));
    };
    const double spent =
        (m_restarts + share(m_sinceStart, m_setup.limitOrDefault())) / (m_setup.restarts + 1.0);
    const bool isLarge = m_setup.size > largestSize(RepairMethod::Anneal);
    return isLarge ? std::max(spent, 1 - share(m_board.pairs(), m_firstPairs)) : spent;
}

} // namespace nqueens::local
