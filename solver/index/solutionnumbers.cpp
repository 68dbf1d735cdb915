#include "index/solutionnumbers.h"

#include <algorithm>

namespace nqueens {

std::optional<Count> SolutionNumbers::of(const Queens &solution, const Task &task)
{
    if (!std::ranges::binary_search(m_subtree, solution)) {
        if (!m_index.plan().isWithinReach() && !m_index.covers({.entering = solution}))
            return std::nullopt;
        const Queens prefix = solution.top(m_index.plan().depth);
        m_subtree = m_index.kernel().solutions(prefix, task.quiet());
        m_before = prefix.count() == 0
                       ? 0
                       : m_index.seek({.entering = prefix}, task.quiet()).counters.solutions;
    }
    return m_before + (std::ranges::lower_bound(m_subtree, solution) - m_subtree.begin()) + 1;
}

} // namespace nqueens
