#include "features/play/hints.h"

#include "board/solvability.h"

namespace nqueens {
namespace {

// A queen for each row, from the top, or none.
std::vector<Square> completion(const Puzzle &board, const Task &task)
{
    if (!board.conflicts().empty())
        return {};
    return anySolution(board, task).value_or(Queens{}).squares();
}

// In the row that has the fewest safe squares.
Square easiestOf(const std::vector<Square> &solution, const Puzzle &board)
{
    const RowMasks open = board.openSquares();
    return std::ranges::min(solution, {}, [&](Square queen) {
        return board.isGiven(queen) ? maxSize + 1 : std::popcount(open[queen.row]);
    });
}

Hints::Advice adviceFor(const Game &game, const Task &task)
{
    Puzzle board = game.board();
    if (const std::vector<Square> solution = completion(board, task); !solution.empty())
        return {easiestOf(solution, board)};

    // One queen if that is enough, the latest for choice; else the latest, until it is.
    const std::vector<Square> latestFirst(game.queens().rbegin(), game.queens().rend());
    for (const bool isEnough : {true, false}) {
        for (const Square queen : latestFirst) {
            board.setGiven(queen, false);
            if (const std::vector<Square> solution = completion(board, task); !solution.empty()) {
                const Square inHerRow = solution[queen.row];
                return {board.isGiven(inHerRow) ? easiestOf(solution, board) : inHerRow, queen,
                        isEnough};
            }
            board.setGiven(queen, isEnough);
        }
    }
    return {};
}

} // namespace

Hints::Hints(QObject *parent) : QObject(parent)
{
    connect(&m_looking, &Job::progressed, this, &Hints::changed);
}

void Hints::ask(const Game &game)
{
    m_stage = std::min<int>(m_stage + 1, Where);
    if (!m_advice && !m_looking.isRunning())
        m_looking.start([game](const Task &task) { return adviceFor(game, task); },
                        [this](const Advice &advice) { m_advice = advice; });
    emit changed();
}

void Hints::forget()
{
    m_stage = Unasked;
    m_advice.reset();
    m_looking.cancel();
}

bool Hints::hasMore() const
{
    return m_stage < Where && (!m_advice || m_advice->target);
}

std::optional<Square> Hints::queenToMove() const
{
    return m_advice && m_stage >= Which ? m_advice->queen : std::nullopt;
}

std::optional<int> Hints::rowToFill() const
{
    if (m_stage != Which || !m_advice || m_advice->queen || !m_advice->target)
        return std::nullopt;
    return m_advice->target->row;
}

std::optional<Square> Hints::square() const
{
    return m_advice && m_stage == Where ? m_advice->target : std::nullopt;
}

std::optional<Sentence> Hints::sentence(const Narrator &narrator) const
{
    if (m_stage == Unasked)
        return std::nullopt;
    if (!m_advice)
        return Sentence{tr("Looking for a hint…"), tr("You can play on meanwhile.")};
    const auto &[target, queen, isEnough] = *m_advice;
    if (!target)
        return Sentence{tr("This puzzle has no solution at all."),
                        tr("However the queens are placed, two attack each other.")};
    if (m_stage == Whether) {
        return queen ? Sentence{tr("This board cannot be completed."),
                                tr("Ask again to learn which queen to move.")}
                     : Sentence{tr("This board can still be completed."),
                                tr("Ask again to learn where to look next.")};
    }
    const QString others = isEnough ? tr("The others can stay.")
                                    : tr("First take back the queens that you placed after her.");
    if (m_stage == Which) {
        return queen
                   ? Sentence{tr("Move the queen at %1.").arg(narrator.squareName(*queen)), others}
                   : Sentence{
                         narrator.ofRow(tr("Look at [row|column|rank|file] %1 next."), target->row),
                         tr("No other has fewer safe squares. Ask again for the square.")};
    }
    const QString name = narrator.squareName(*target);
    return queen ? Sentence{tr("Move her to %1.").arg(name), others}
                 : Sentence{tr("A queen at %1 leads to a solution.").arg(name), {}};
}

} // namespace nqueens
