#include "features/play/triumph.h"

#include "board/symmetry.h"
#include "core/language.h"
#include "core/numbers.h"
#include "run/backtracking.h"

namespace nqueens {

void Triumph::begin(const Game &game, Collection::Novelty novelty, std::optional<int> challenge)
{
    m_novelty = novelty;
    m_challenge = challenge;
    m_moves = game.moves();
}

void Triumph::compare(const Game &game, Fill fill)
{
    m_inSearch.reset();
    const Puzzle puzzle = Convention{fill}.orient(game.puzzle());
    const Queens solution =
        transformed(game.solution().value_or(Queens{}),
                    fill == Fill::Rows ? Symmetry::Identity : Symmetry::Transpose);
    const auto seek = [puzzle, solution](const Task &task) -> std::optional<InSearch> {
        const std::shared_ptr<Search> search = makeBacktracking(puzzle);
        if (!search->extent().isWithinReach)
            return std::nullopt;
        const Step full = search->seek({.entering = solution}, task);
        // Nobody moves a given queen. Each of the others was lifted again, except the last.
        Count moves = 0;
        for (int row = 0; row < puzzle.size(); ++row)
            moves += puzzle.isGiven(solution.square(row)) ? 0 : 2 * full.placedInRow[row] - 1;
        return InSearch{full.counters.solutions + 1, moves};
    };
    m_seeking.start(
        seek,
        [this](const std::optional<InSearch> &found) {
            m_inSearch = found;
            emit changed();
        },
        Job::backgroundThreads());
}

Sentence Triumph::sentence() const
{
    const QString solved = m_challenge ? tr("Challenge %1 is solved!").arg(*m_challenge + 1)
                           : m_inSearch
                               ? tr("You found solution %1!").arg(formatCount(m_inSearch->number))
                               : tr("You found a solution!");
    using enum Collection::Novelty;
    const std::map<Collection::Novelty, QString> novelties{
        {New, tr("It is a new one.")},
        {Turn, tr("It is a turn of one that you found before.")},
        {MirrorImage, tr("It is a mirror image of one that you found before.")},
        {Repeat, tr("You had found this one before.")}};
    const QString moves =
        m_inSearch
            ? plural(tr,
                     QT_TR_N_NOOP("You made %# {move|moves}, and the search makes %1 to get here."),
                     m_moves)
                  .arg(formatCount(m_inSearch->moves))
            : plural(tr, QT_TR_N_NOOP("You made %# {move|moves}."), m_moves);
    return {solved, inTurn({novelties.at(m_novelty), moves})};
}

} // namespace nqueens
