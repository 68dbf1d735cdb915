#pragma once

#include "backtracking/narrator.h"
#include "show/sentence.h"
#include "show/view.h"

namespace nqueens {

// What a method adds to the plain search's sentences: why this row, why this square, and what
// became of the squares left.
class MethodNarrator
{
    Q_DECLARE_TR_FUNCTIONS(MethodNarrator)

public:
    MethodNarrator(const Puzzle &puzzle, Convention convention);

    // From what would be said of the same event in the plain search.
    Sentence retell(const Position &position, Sentence plain) const;
    // Why a square is struck out, or that it is not.
    Sentence explain(const Position &position, Square square) const;
    QString rules(Method method) const;
    // Of the step's square.
    QString whyRow(const Position &position) const;
    QString whySquare(const Position &position) const;

    // Any other than a named method is called by its parts.
    static QString name(Method method);
    // With the abbreviations that textbooks use.
    static QString fullName(Method method);
    static QString summary(Method method);
    static QString name(Prune prune);
    static QString name(Pick pick);
    static QString name(Order order);

private:
    QString pruning(Prune prune) const;
    QString picking(Pick pick) const;
    QString ordering(Order order) const;
    // For a step that places or lifts one of a player's own queens.
    std::optional<Sentence> ofOpening(const Position &position, const Sentence &plain) const;
    Sentence place(const Position &position, Sentence plain) const;
    static QString strikes(const Position &position);
    QString deadEnd(const Position &position) const;

    Puzzle m_puzzle;
    Narrator m_names;
    bool m_byRows;
};

} // namespace nqueens
