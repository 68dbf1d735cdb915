#include "features/play/prediction.h"

#include "backtracking/methodnarrator.h"

#include "core/language.h"
#include "core/numbers.h"

namespace nqueens {

Prediction::Prediction(std::shared_ptr<Search> search, Convention convention, const Step &from,
                       int length)
    : m_search(std::move(search)), m_convention(convention),
      m_narrator(m_search->puzzle(), convention), m_length(length)
{
    const std::unique_ptr<Cursor> cursor = m_search->cursor(from.isLast() ? Step{} : from);
    while (cursor->step().event == Event::Reject)
        cursor->back();
    while (!m_search->position(cursor->step()).nextRow && cursor->forward()) {
    }
    moveTo(cursor->step());
    if (length != untilSolution) {
        Prediction rehearsal = *this;
        while (!rehearsal.isOver())
            rehearsal.reveal();
        m_length = static_cast<int>(rehearsal.m_outcomes.size());
    }
}

bool Prediction::isRoundFull() const
{
    return m_length == untilSolution ? m_position.event == Event::Solution
                                     : std::ssize(m_outcomes) == m_length;
}

bool Prediction::isOver() const
{
    return isRoundFull() || m_position.isLast;
}

bool Prediction::leavesRowOpen() const
{
    return m_position.event != Event::Remove
           && (m_position.method.picksRows() || m_position.emptyRow);
}

Step Prediction::nextMove() const
{
    const std::unique_ptr<Cursor> ahead = m_search->cursor(m_step);
    while (ahead->forward() && ahead->step().event == Event::Reject) {
    }
    return ahead->step();
}

// There is nothing to predict in lifting a queen, or in a row that has a given one.
bool Prediction::isForced() const
{
    return m_position.event == Event::Backtrack || !m_position.nextRow
           || std::ranges::count(m_search->puzzle().givenQueens(), row(), &Square::row) > 0;
}

// Goes to the step, and on from there to the next question.
void Prediction::moveTo(const Step &step)
{
    const std::unique_ptr<Cursor> cursor = m_search->cursor(step);
    do {
        m_step = cursor->step();
        m_position = m_search->position(m_step);
        // The round's last answer stays in view, unless it fills the board.
    } while ((isOver() ? m_position.event == Event::Place && !m_position.nextRow : isForced())
             && cursor->forward());
}

Prediction::Reply Prediction::judge(std::optional<Square> square, const Position &move)
{
    const auto ofRow = [this](const QString &sentence) {
        return m_narrator.ofRow(sentence, row());
    };
    const auto say = [this](Reply reply, const QString &reason) {
        m_reason = reason;
        return reply;
    };
    if (!square) {
        return move.event == Event::Backtrack
                   ? say(Reply::Right,
                         ofRow(tr("Right: [row|column|rank|file] %1 had no safe square left.")))
                   : say(Reply::EarlyBacktrack,
                         ofRow(tr("Not yet: [row|column|rank|file] %1 still has a safe square.")));
    }
    if (move.event == Event::Place && move.square == square)
        return say(
            Reply::Right,
            ofRow(
                m_position.method.order == Order::Left
                    ? tr("Right: that was the first safe square left in [row|column|rank|file] %1.")
                    : tr("Right: that was the next square to try in [row|column|rank|file] %1.")));
    if (m_position.emptyRow)
        return say(Reply::MissedDeadEnd, ofRow(tr("No: [row|column|rank|file] %1 has no square "
                                                  "left, so the search backtracks at once.")));
    const MethodNarrator method(m_search->puzzle(), m_convention);
    if (square->row != row() && leavesRowOpen())
        return say(
            Reply::WrongRow,
            ofRow(tr("No: [row|column|rank|file] %1 is the first with the fewest squares left.")));
    if (square->row != row())
        return say(Reply::WrongRow,
                   ofRow(tr("No: the search is working on [row|column|rank|file] %1.")));
    if (m_search->puzzle().isBlocked(*square))
        return say(Reply::Blocked, tr("No: that square is blocked."));
    if (const std::optional<Square> attacker = m_position.attackerOf(*square)) {
        m_attack = {*square, *attacker};
        return say(Reply::Attacked,
                   inTurn({tr("Attacked."), m_narrator.attack(*attacker, *square)}));
    }
    if (m_position.strikeOn(*square))
        return say(Reply::Dropped,
                   inTurn({tr("Dropped by a wave."), method.explain(m_position, *square).detail}));
    if (m_position.event == Event::Remove
        && (square == m_position.square || m_position.hasTried(*square)))
        return say(Reply::AlreadyTried, tr("That square is safe, but it has been tried already."));
    return say(Reply::NotFirst, tr("That square is safe, but not the first in order."));
}

Prediction::Reply Prediction::answer(std::optional<Square> square)
{
    Q_ASSERT(!isOver());
    m_attack.reset();
    const Step move = nextMove();
    const Reply reply = judge(square, m_search->position(move));
    if (reply == Reply::Right) {
        settle(move, Outcome::Right);
    } else {
        m_isFirstTry = false;
        m_marks.push_back({square, row(), Outcome::Wrong});
        ++m_mistakes[reply];
    }
    return reply;
}

void Prediction::reveal()
{
    Q_ASSERT(!isOver());
    m_attack.reset();
    const Step move = nextMove();
    const Position answer = m_search->position(move);
    m_reason =
        answer.event == Event::Place
            ? tr("The queen goes to %1.").arg(m_narrator.squareName(*answer.square))
            : m_narrator.ofRow(
                  tr("It backtracks: [row|column|rank|file] %1 has no safe square left."), row());
    settle(move, Outcome::Revealed);
}

void Prediction::settle(const Step &move, Outcome mark)
{
    const Count solutions = m_position.counters.solutions;
    m_outcomes.push_back(std::exchange(m_isFirstTry, true) ? mark : Outcome::Wrong);
    m_marks = {{m_search->position(move).square, row(), mark}};
    moveTo(move);
    if (!isOver() && m_position.counters.solutions > solutions)
        m_reason = inTurn({m_reason, tr("That made solution %1, and the search goes on.")
                                         .arg(formatCount(m_position.counters.solutions))});
}

QString Prediction::progress() const
{
    const std::size_t question = m_outcomes.size() + 1;
    if (isOver())
        return tr("The round is over");
    return m_length == untilSolution ? tr("Question %1").arg(question)
                                     : tr("Question %1 of %2").arg(question).arg(m_length);
}

Sentence Prediction::sentence() const
{
    if (isOver()) {
        const bool isEnd = m_position.event == Event::Solution || m_position.isLast;
        return {isEnd ? m_narrator.describe(m_position).headline : m_reason,
                tr("The round is over.")};
    }
    const QString question =
        m_position.event == Event::Remove
            ? tr("The queen has left %1. Where does it go next, or does the search backtrack?")
                  .arg(m_narrator.squareName(*m_position.square))
        : leavesRowOpen() ? tr("Where does the next queen go, or does the search backtrack?")
                          : m_narrator.ofRow(tr("Where does the queen of [row|column|rank|file] %1 "
                                                "go, or does the search backtrack?"),
                                             row());
    return {m_reason.isEmpty() ? tr("Predict the next move.") : m_reason, question};
}

QString Prediction::score() const
{
    const qsizetype right = std::ranges::count(m_outcomes, Outcome::Right);
    const qsizetype answered =
        right + std::ranges::count(m_outcomes, Outcome::Wrong) + (m_isFirstTry ? 0 : 1);
    return answered == 0 ? QString()
                         : tr("%1 of %2 right at the first try").arg(right).arg(answered);
}

QStringList Prediction::summary() const
{
    const std::map<Reply, QString> kinds{
        {Reply::Attacked, tr("An attacked square: %1")},
        {Reply::NotFirst, tr("Safe, but not the first: %1")},
        {Reply::AlreadyTried, tr("A square already tried: %1")},
        {Reply::WrongRow, tr("Not where the search is working: %1")},
        {Reply::Blocked, tr("A blocked square: %1")},
        {Reply::Dropped, tr("A square that a wave has dropped: %1")},
        {Reply::MissedDeadEnd, tr("A dead end ahead that was missed: %1")},
        {Reply::EarlyBacktrack, tr("Backtracking too early: %1")}};
    QStringList lines;
    for (const auto &[reply, count] : m_mistakes)
        lines << kinds.at(reply).arg(count);
    if (const qsizetype revealed = std::ranges::count(m_outcomes, Outcome::Revealed); revealed > 0)
        lines << tr("Revealed: %1").arg(revealed);
    return lines;
}

} // namespace nqueens
