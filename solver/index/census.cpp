#include "index/census.h"

namespace nqueens {

Census::Census(std::shared_ptr<const Index> index, Sieve sieve)
    : m_index(std::move(index)), m_sieve(sieve)
{}

void Census::take(const Task &task)
{
    const double subtrees = subtreesToList(*m_index, m_sieve);
    SquareUse use{};
    Count done = 0;
    const auto count = [&](const Queens &prefix, std::span<const Queens> solutions) {
        for (const Queens &solution : solutions) {
            for (int row = 0; row < solution.count(); ++row)
                ++use[row][solution[row]];
        }
        task.report(static_cast<double>(++done) / subtrees);
        if (!solutions.empty()) {
            const std::scoped_lock lock(m_mutex);
            m_marks.push_back({prefix, m_found});
            m_found += solutions.size();
            m_squareUse = use;
        }
        return true;
    };
    listSubtrees(*m_index, {}, m_sieve, count, task);
    const std::scoped_lock lock(m_mutex);
    m_isComplete = true;
}

Count Census::found() const
{
    const std::scoped_lock lock(m_mutex);
    return m_found;
}

bool Census::isComplete() const
{
    const std::scoped_lock lock(m_mutex);
    return m_isComplete;
}

SquareUse Census::squareUse() const
{
    const std::scoped_lock lock(m_mutex);
    return m_squareUse;
}

std::vector<Queens> Census::solutions(Count from, Count limit, const Task &task) const
{
    std::vector<Queens> page;
    while (page.size() < limit && from + page.size() <= found()) {
        const Count skipped = from - 1 + page.size();
        Mark mark;
        {
            const std::scoped_lock lock(m_mutex);
            mark = *std::prev(std::ranges::upper_bound(m_marks, skipped, {}, &Mark::before));
        }
        const auto keep = [&](const Queens &, std::span<const Queens> solutions) {
            const auto rest = solutions.subspan(skipped - mark.before);
            std::copy_n(rest.begin(), std::min<Count>(rest.size(), limit - page.size()),
                        std::back_inserter(page));
            return false;
        };
        listSubtrees(*m_index, mark.prefix, m_sieve, keep, {task.stop});
    }
    return page;
}

} // namespace nqueens
