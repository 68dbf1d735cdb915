#include "features/marking/answerkey.h"

#include "board/solvability.h"
#include "count/counter.h"
#include "index/solutions.h"
#include <mutex>

namespace nqueens {

bool AnswerKey::canCount()
{
    if (!m_canCount)
        m_canCount = hasEmptyLine(m_puzzle) || Plan(m_puzzle).isWithinReach();
    return *m_canCount;
}

bool AnswerKey::hasNoSolution(const Task &task)
{
    // The first solution of a large board takes seconds to find, and an empty one always has it.
    return (m_puzzle.size() < 4 || !m_puzzle.isEmpty()) && firstExcept({}, 1, task).empty();
}

Count AnswerKey::total(const Task &task)
{
    // A count can take minutes, and is needed again for each ruling and each student shown.
    static std::mutex mutex;
    static std::vector<std::pair<Puzzle, Count>> totals;
    std::unique_lock lock(mutex);
    const auto known = std::ranges::find(totals, m_puzzle, &std::pair<Puzzle, Count>::first);
    if (known != totals.end())
        return known->second;
    lock.unlock();
    const Count total = countSolutions(m_puzzle, task.quiet());
    lock.lock();
    totals.emplace_back(m_puzzle, total);
    return total;
}

std::vector<Queens> AnswerKey::firstExcept(const std::vector<Queens> &found, std::size_t most,
                                           const Task &task)
{
    if (const std::size_t needed = found.size() + most; m_first.size() < needed && !m_hasAll) {
        if (needed > 1) {
            Index index(m_puzzle);
            m_first = collectSolutions(index, {1, needed}, task.quiet());
        } else if (const std::optional<Queens> first = firstSolution(m_puzzle, task)) {
            m_first = {*first};
        }
        m_hasAll = m_first.size() < needed;
    }
    std::vector<Queens> others;
    for (auto each = m_first.begin(); each != m_first.end() && others.size() < most; ++each) {
        if (!std::ranges::binary_search(found, *each))
            others.push_back(*each);
    }
    return others;
}

bool AnswerKey::isOneHalf(const std::vector<Queens> &found, const Task &task)
{
    const int size = m_puzzle.size();
    if (!m_puzzle.isEmpty() || 3 * found.size() < total(task))
        return false;
    const auto isHalfBy = [&](const auto &startOf) {
        std::array<Count, 3> sides{}; // before the middle, on it and after it
        for (const Queens &solution : found) {
            const int offset = 2 * startOf(solution) + 1 - size;
            ++sides[offset < 0 ? 0 : offset == 0 ? 1 : 2];
        }
        const auto [fewer, more] = std::minmax(sides[0], sides[2]);
        if (fewer > 0)
            return false;
        if (!m_fromMiddle) {
            Puzzle middle = m_puzzle;
            middle.setGiven({0, size / 2});
            m_fromMiddle = size % 2 == 1 ? countSolutions(middle, task.quiet()) : 0;
        }
        return 2 * more + *m_fromMiddle == total(task);
    };
    return isHalfBy([](const Queens &solution) { return solution[0]; })
           || isHalfBy([](const Queens &solution) {
                  return static_cast<int>(std::ranges::find(solution, 0) - solution.begin());
              });
}

AnswerKeys::AnswerKeys(const std::optional<Puzzle> &puzzle)
{
    if (puzzle)
        m_keys.emplace(puzzle->size(), *puzzle);
}

AnswerKey *AnswerKeys::of(int size)
{
    return size < 1 || size > maxSize ? nullptr
                                      : &m_keys.try_emplace(size, Puzzle(size)).first->second;
}

} // namespace nqueens
