#pragma once

#include "board/convention.h"
#include "run/position.h"
#include "show/sentence.h"
#include "show/squarenames.h"

#include <QCoreApplication>

namespace nqueens {

// Puts a search into words. It takes the puzzle as the search sees it.
class Narrator final : public SquareNames
{
    Q_DECLARE_TR_FUNCTIONS(Narrator)

public:
    Narrator(const Puzzle &puzzle, Convention convention);

    Sentence describe(const Position &position) const;
    QString describe(const Conflict &conflict) const;
    // What the puzzle asks for on an empty board.
    QString task() const;
    QString searchOrder() const;
    // Such as "The queen in row 1 is on the same diagonal."
    QString attack(Square attacker, Square target) const;

    static QString counterName(std::string_view key);

private:
    QString whatNext(const Position &position) const;
    Sentence describePlainly(const Position &position) const;
    Sentence reject(const Position &position) const;
    Sentence place(const Position &position) const;
    Sentence solution(const Position &position) const;
    Sentence backtrack(const Position &position) const;
    Sentence remove(const Position &position) const;
    Sentence end(const Position &position) const;

    Puzzle m_puzzle;
    Convention m_convention;
};

} // namespace nqueens
