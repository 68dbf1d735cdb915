#pragma once

#include "board/convention.h"
#include "local/moment.h"
#include "show/sentence.h"
#include <QCoreApplication>

namespace nqueens {

// Puts a step of local search into words.
class RepairNarrator
{
    Q_DECLARE_TR_FUNCTIONS(RepairNarrator)

public:
    RepairNarrator(const local::Moment &moment, Convention convention);

    Sentence describe() const;
    // For a screen reader, such as "Row 2, column 5, with a queen".
    QString describe(Square square) const;

    static QString methodName(local::RepairMethod method);
    // Such as "Hill climbing: 8 queens, seed 4".
    static QString title(const local::Setup &setup);
    // With what the board's marks mean, which depends on whether it shows squares.
    static QString methodRule(local::RepairMethod method, bool hasSquares = true);
    // Such as 37%, or <0.1%.
    static QString percent(double share);
    static QString temperatureText(double temperature);

private:
    Sentence start() const;
    Sentence restart() const;
    Sentence climb() const;
    Sentence lessenConflicts() const;
    Sentence anneal() const;
    Sentence ownMove() const;
    Sentence ending(const Sentence &step) const;
    QString change() const;
    QString move() const;
    QString stay() const;
    QString refusal() const;
    QString bestMove(Square target) const;
    // Picks the convention's sentence. It has the queen's line and its new one, or two chess
    // squares.
    QString aboutMove(Square from, Square to, const QString &byRows, const QString &byColumns,
                      const QString &inChess) const;
    bool isChess() const { return m_convention.numbering == Numbering::Chess; }
    QString label(int line) const;
    QString chessLabel(Square square) const;

    const local::Moment &m_moment;
    const local::RepairStep &m_step;
    Convention m_convention;
};

} // namespace nqueens
