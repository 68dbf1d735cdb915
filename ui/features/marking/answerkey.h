#pragma once

#include "base/task.h"
#include "board/puzzle.h"
#include "board/queens.h"
#include <map>

namespace nqueens {

// What is known of a puzzle's solutions. Each fact is worked out once, when it is first needed.
class AnswerKey
{
public:
    explicit AnswerKey(const Puzzle &puzzle) : m_puzzle(puzzle) {}

    const Puzzle &puzzle() const { return m_puzzle; }
    bool canCount();
    bool hasNoSolution(const Task &task);
    Count total(const Task &task);
    // The first solutions that are not among these, which are sorted.
    std::vector<Queens> firstExcept(const std::vector<Queens> &found, std::size_t most,
                                    const Task &task);
    // Whether these are just the solutions that start in one half of the first row or column.
    bool isOneHalf(const std::vector<Queens> &found, const Task &task);

private:
    Puzzle m_puzzle;
    std::optional<bool> m_canCount;

    std::optional<Count> m_fromMiddle;
    std::vector<Queens> m_first;
    bool m_hasAll = false;
};

// For the puzzle that was set, and for the empty boards of other sizes.
class AnswerKeys
{
public:
    explicit AnswerKeys(const std::optional<Puzzle> &puzzle);

    // Nothing past the largest size of the search.
    AnswerKey *of(int size);

private:
    std::map<int, AnswerKey> m_keys;
};

} // namespace nqueens
