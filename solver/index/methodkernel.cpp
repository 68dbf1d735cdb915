#include "index/methodkernel.h"

#include "index/lookahead.h"

namespace nqueens {
namespace {

bool placesAsPlainDoes(Method method)
{
    return !method.picksRows() && !method.looksAhead();
}

// Every visit to a row must also try equally many squares. Where some are blocked, that depends on
// which columns are unused.
bool followsFromPlain(const Puzzle &puzzle, Method method)
{
    return placesAsPlainDoes(method)
           && (method.prune == Prune::None || puzzle.blockedSquares().empty());
}

// The vector code knows no opening.
bool fitsVector(const Node &node, const Rules &rules)
{
    const int rows = std::popcount(node.openRows);
    return rows >= 2 && rows <= mostRowsInVector && node.safeChoices != 0
           && rules.size() - rows >= rules.method().opening.count();
}

} // namespace

MethodKernel::MethodKernel(const Puzzle &puzzle, Method method)
    : m_rules(puzzle, method), m_plain(puzzle), m_followsFromPlain(followsFromPlain(puzzle, method))
{
    // Any columns will do for the queens above, as long as each has one of its own.
    Mask used = 0;
    for (int row = 0; row < puzzle.size(); ++row) {
        const Mask tried = m_rules.triedIn(row, used);
        m_triedPerVisit[row] = std::popcount(tried);
        used |= tried ^ withoutFirst(tried);
    }
}

double MethodKernel::costPerNode(const Puzzle &puzzle, Method method)
{
    return followsFromPlain(puzzle, method) ? 1 : method.prune == Prune::Arc ? 60 : 10;
}

Queens MethodKernel::columnsOf(const Path &prefix) const
{
    if (m_rules.method().order == Order::Left)
        return prefix;
    Queens columns;
    for (const Square queen : m_rules.squaresOf(prefix))
        columns.push(queen.column);
    return columns;
}

Subtotal MethodKernel::subtotal(const Path &prefix, const Task &task) const
{
    if (m_followsFromPlain)
        return plainSubtotal(columnsOf(prefix), task);
    Subtotal subtotal;
    addSubtree(m_rules.nodeAt(prefix), subtotal, task);
    return subtotal;
}

Subtotal MethodKernel::plainSubtotal(const Queens &prefix, const Task &task) const
{
    Subtotal subtotal{m_plain.tally(prefix, task)};
    Count visits = 1;
    for (int row = prefix.count(); row < m_rules.size(); ++row) {
        subtotal.rejected += visits * m_triedPerVisit[row] - subtotal.placed[row];
        visits = subtotal.placed[row];
    }
    return subtotal;
}

void MethodKernel::addSubtree(const Node &node, Subtotal &subtotal, const Task &task) const
{
    if (fitsVector(node, m_rules)) {
        tallyAhead(m_rules, node, subtotal, task);
        return;
    }
    task.throwIfCancelled();
    subtotal.rejected += std::popcount(node.choices & ~node.safeChoices);
    for (Mask rest = node.safeChoices; rest != 0; rest = withoutFirst(rest)) {
        ++subtotal.placed[m_rules.size() - std::popcount(node.openRows)];
        addSubtree(m_rules.child(node, firstColumn(rest)), subtotal, task);
    }
}

std::vector<Queens> MethodKernel::solutions(const Path &prefix, const Task &task) const
{
    std::vector<Queens> found;
    if (placesAsPlainDoes(m_rules.method())) {
        found = m_plain.solutions(columnsOf(prefix), task);
        if (m_rules.method().order == Order::Left)
            return found;
    } else {
        std::array<int, maxSize> columns{};
        for (const Square queen : m_rules.squaresOf(prefix))
            columns[queen.row] = queen.column;
        addSolutions(m_rules.nodeAt(prefix), columns, found, task);
    }
    m_rules.sortInSearchOrder(found, m_rules.nodeAt(prefix));
    return found;
}

void MethodKernel::addSolutions(const Node &node, std::array<int, maxSize> &columns,
                                std::vector<Queens> &found, const Task &task) const
{
    if (node.isFull() || fitsVector(node, m_rules)) {
        Queens placed;
        placed.extend(m_rules.size(), [&](int row) { return columns[row]; });
        if (node.isFull())
            found.push_back(placed);
        else
            listAhead(m_rules, node, placed, found, task);
        return;
    }
    task.throwIfCancelled();
    for (Mask rest = node.safeChoices; rest != 0; rest = withoutFirst(rest)) {
        columns[node.row] = node.columns[firstColumn(rest)];
        addSolutions(m_rules.child(node, firstColumn(rest)), columns, found, task);
    }
}

} // namespace nqueens
