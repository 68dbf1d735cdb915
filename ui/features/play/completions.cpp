#include "features/play/completions.h"

#include "board/solvability.h"
#include "run/backtracking.h"

namespace nqueens {
namespace {

Completions::Hint hintFor(const Puzzle &puzzle, const Task &task)
{
    if (const std::optional<Queens> solution = anySolution(puzzle, task)) {
        for (const Square queen : solution->squares()) {
            if (!puzzle.isGiven(queen))
                return {queen, false};
        }
        return {};
    }
    const std::vector<Square> queens = puzzle.givenQueens();
    for (auto queen = queens.rbegin(); queen != queens.rend(); ++queen) {
        Puzzle without = puzzle;
        without.setGiven(*queen, false);
        if (anySolution(without, task))
            return {*queen, true};
    }
    return {std::nullopt, true};
}

} // namespace

Completions::Completions(QObject *parent) : QObject(parent)
{
    connect(&m_counting, &Job::progressed, this, &Completions::changed);
    connect(&m_hinting, &Job::progressed, this, &Completions::changed);
}

void Completions::stop()
{
    m_search.reset();
    m_hasNone = false;
    m_hint.reset();
    m_counting.cancel();
    m_hinting.cancel();
}

void Completions::count(const Puzzle &puzzle)
{
    stop();
    if (puzzle.conflicts().empty()) {
        m_search = makeBacktracking(puzzle);
        m_hasNone = hasEmptyLine(puzzle);
        const auto countIfAny = [search = m_search](const Task &task) {
            const bool hasAny = anySolution(search->puzzle(), task).has_value();
            if (hasAny)
                search->build(task);
            return hasAny;
        };
        m_counting.start(
            countIfAny, [this](bool hasAny) { m_hasNone = !hasAny; }, Job::backgroundThreads());
    }
    emit changed();
}

Count Completions::found() const
{
    return m_search ? m_search->extent().furthest.counters.solutions : 0;
}

bool Completions::isComplete() const
{
    return m_hasNone || (m_search && m_search->extent().isComplete());
}

void Completions::findHint()
{
    if (m_search)
        m_hinting.start(
            [search = m_search](const Task &task) { return hintFor(search->puzzle(), task); },
            [this](const Hint &hint) { m_hint = hint; });
}

} // namespace nqueens
