#include "show/squarenames.h"

#include "core/numbers.h"
#include "notation/squares.h"

namespace nqueens {

QString SquareNames::lineLabel(int line, bool isHorizontal) const
{
    if (m_convention.numbering != Numbering::Chess) {
        // A student's answer can name a line before the first.
        const int number = line + m_convention.base();
        return number < 0 ? QString::number(number) : formatCount(number);
    }
    return isHorizontal ? QString::number(m_size - line) : QString::fromStdString(fileName(line));
}

QString SquareNames::inTerms(QString sentence) const
{
    const int term =
        (m_convention.byRows() ? 0 : 1) + (m_convention.numbering == Numbering::Chess ? 2 : 0);
    for (qsizetype open = sentence.indexOf('['); open >= 0;
         open = sentence.indexOf('[', open + 1)) {
        const qsizetype length = sentence.indexOf(']', open) - open + 1;
        const QStringList terms = sentence.mid(open + 1, length - 2).split('|');
        if (terms.size() == 4)
            sentence.replace(open, length, terms[term]);
    }
    return sentence;
}

QString SquareNames::ofRow(const QString &sentence, int row) const
{
    return inTerms(sentence).arg(rowLabel(row));
}

QString SquareNames::rowName(int row) const
{
    //: A label in a table or beside a tree. It is never part of a sentence.
    return ofRow(tr("[row|column|rank|file] %1"), row);
}

QString SquareNames::rowLabel(int row) const
{
    return lineLabel(row, m_convention.byRows());
}

QString SquareNames::columnLabel(int column) const
{
    return lineLabel(column, !m_convention.byRows());
}

QString SquareNames::nameWith(const QString &pattern, Square square) const
{
    const Square shown = m_convention.orient(square);
    if (m_convention.numbering == Numbering::Chess)
        return QString::fromStdString(chessName(shown, m_size));
    return pattern.arg(lineLabel(shown.row, true), lineLabel(shown.column, false));
}

QString SquareNames::squareName(Square square) const
{
    //: A square's name, within a sentence or in a table. In chess coordinates it is "b3" instead,
    //: so it is never inflected: a sentence that needs a case or an article brings its own noun.
    return nameWith(tr("row %1, column %2"), square);
}

QString SquareNames::squareTitle(Square square) const
{
    //: A square's name, alone or as the first words of a sentence.
    return nameWith(tr("Row %1, column %2"), square);
}

} // namespace nqueens
