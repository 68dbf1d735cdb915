#pragma once

#include "backtracking/narrator.h"
#include "run/search.h"

#include <map>

namespace nqueens {

// One round of predicting the search's next move.
class Prediction
{
    Q_DECLARE_TR_FUNCTIONS(Prediction)

public:
    enum class Reply : std::uint8_t {
        Right,
        Attacked,
        NotFirst,
        AlreadyTried,
        WrongRow,
        Blocked,
        EarlyBacktrack,
        Dropped,
        MissedDeadEnd
    };

    enum class Outcome : std::uint8_t { Right, Wrong, Revealed }; // at the first try

    // What an answer leaves on the board: on its square or, for "backtrack", on its row.
    struct Mark
    {
        std::optional<Square> square;
        int row = 0;
        Outcome outcome = Outcome::Right;
    };

    static constexpr int usualLength = 10;
    static constexpr int untilSolution = 0;

    // A round is shorter only if the search ends first.
    Prediction(std::shared_ptr<Search> search, Convention convention, const Step &from,
               int length = usualLength);

    // The step that the question is asked on. It never shows a rejected square.
    const Position &position() const { return m_position; }
    int row() const { return m_position.nextRow.value_or(0); }
    // Finding the row is part of the question, so nothing may point to it.
    bool leavesRowOpen() const;
    bool isOver() const;

    // A square for the next queen, or none for "backtrack". A right answer moves on.
    Reply answer(std::optional<Square> square);
    // Gives the answer away, and moves on.
    void reveal();

    // The reason for the last answer stays in the language that it was given in.
    void forgetReason() { m_reason.clear(); }

    int length() const { return m_length; }
    // Of the questions that are done.
    const std::vector<Outcome> &outcomes() const { return m_outcomes; }
    // The answer that led here, and the wrong ones since.
    const std::vector<Mark> &marks() const { return m_marks; }
    QString progress() const;
    // The reason for the last answer, and the question.
    Sentence sentence() const;
    // The square of the last answer and its attacker, if it was attacked.
    std::optional<std::pair<Square, Square>> attack() const { return m_attack; }
    QString score() const;
    QStringList summary() const;

private:
    Step nextMove() const;
    void moveTo(const Step &step);
    Reply judge(std::optional<Square> square, const Position &move);
    bool isForced() const;
    bool isRoundFull() const;
    void settle(const Step &move, Outcome mark);

    std::shared_ptr<Search> m_search;
    Convention m_convention;
    Narrator m_narrator;
    Step m_step;
    Position m_position;
    QString m_reason;
    std::optional<std::pair<Square, Square>> m_attack;
    bool m_isFirstTry = true;
    int m_length;
    std::vector<Outcome> m_outcomes;
    std::vector<Mark> m_marks;
    std::map<Reply, int> m_mistakes;
};

} // namespace nqueens
