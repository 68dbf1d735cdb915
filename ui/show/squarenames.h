#pragma once

#include "board/convention.h"
#include <QCoreApplication>

namespace nqueens {

// Names rows and squares. It takes them as the search sees them, and speaks of them as the
// convention does.
class SquareNames
{
    Q_DECLARE_TR_FUNCTIONS(SquareNames)

public:
    SquareNames(int size, Convention convention) : m_size(size), m_convention(convention) {}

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

private:
    QString lineLabel(int line, bool isHorizontal) const;
    QString nameWith(const QString &pattern, Square square) const;

    int m_size;
    Convention m_convention;
};

} // namespace nqueens
