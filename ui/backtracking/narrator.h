#pragma once

#include "board/convention.h"
#include "run/position.h"

#include <QCoreApplication>

namespace nqueens {

struct Sentence
{
    QString headline;
    QString detail;

    QString joined() const;
    bool operator==(const Sentence &) const = default;
};

// Puts a search into words. It takes the puzzle, squares and rows as the search sees them, and
// speaks of them as the convention does.
class Narrator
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

    // A sentence has its own words for a line, so that it can inflect them. Of each
    // [row|column|rank|file] this keeps one: for a search by rows, by columns, and both in chess.
    QString inTerms(QString sentence) const;
    // The same, with the row's label for %1.
    QString ofRow(const QString &sentence, int row) const;

    // "row 6, column 2" or "b3"
    QString squareName(Square square) const;
    // "Row 6, column 2" or "b3", to start a sentence or stand alone
    QString squareTitle(Square square) const;
    // "row 6", "column 6", "rank 3" or "file f", to stand alone
    QString rowName(int row) const;
    // "6" or "f"
    QString rowLabel(int row) const;
    QString columnLabel(int column) const;

    static QString counterName(std::string_view key);

private:
    QString lineLabel(int line, bool isHorizontal) const;
    QString nameWith(const QString &pattern, Square square) const;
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
