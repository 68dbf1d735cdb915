#include "features/marking/boardwords.h"

#include "backtracking/narrator.h"
#include "core/numbers.h"

#include "core/text.h"

namespace nqueens {
namespace {

constexpr std::size_t mostConflictsDrawn = 32;

} // namespace

Numbering numberingOf(const WrittenBoard &written)
{
    return written.form == AnswerForm::Chess ? Numbering::Chess
           : written.base == 0               ? Numbering::FromZero
                                             : Numbering::FromOne;
}

Marking::Board sampleOf(Marking::Board::Kind kind, int line, const WrittenBoard &written,
                        const Puzzle &puzzle)
{
    Marking::Board board{kind, line};
    for (const Square queen : written.queens) {
        if (puzzle.isOnBoard(queen) && board.queens.size() < std::size_t{2} * maxSize)
            board.queens.push_back(queen);
    }
    for (auto first = board.queens.begin(); first != board.queens.end(); ++first) {
        for (auto second = first + 1; second != board.queens.end(); ++second) {
            if (attacks(*first, *second) && board.conflicts.size() < mostConflictsDrawn)
                board.conflicts.push_back({*first, *second});
        }
        if (written.isSolution && puzzle.isBlocked(*first))
            board.conflicts.push_back({*first, *first});
    }
    return board;
}

QString faultOf(const WrittenBoard &written, int size, const Puzzle *puzzle)
{
    if (written.form == AnswerForm::Grids && written.size != size)
        return Text::tr("The board is not %1 by %1 squares.").arg(size);
    if (const int placed = written.placed(); placed != size)
        return plural(Text::tr,
                      QT_TRANSLATE_N_NOOP("Text",
                                          "The board should have %# {queen|queens}, and has %1."),
                      size)
            .arg(placed);
    if (puzzle == nullptr)
        return Text::tr("The board is no solution.");

    const Narrator narrator(*puzzle, {Fill::Rows, numberingOf(written)});
    for (const Square queen : written.queens) {
        if (!puzzle->isOnBoard(queen))
            return Text::tr("A queen is off the board.");
        if (std::ranges::count(written.queens, queen) > 1)
            return Text::tr("Two queens share %1.").arg(narrator.squareName(queen));
    }
    if (const Marking::Board board = sampleOf({}, 0, written, *puzzle); !board.conflicts.empty())
        return narrator.describe(board.conflicts.front());
    for (const Square given : puzzle->givenQueens()) {
        if (std::ranges::count(written.queens, given) == 0)
            return Text::tr("The given queen at %1 is missing.").arg(narrator.squareName(given));
    }
    return Text::tr("The board is a solution, but could be read in another way.");
}

QString readingOf(const WrittenBoard &written, Fill fill)
{
    const bool byRows = fill == Fill::Rows;
    switch (written.form) {
    case AnswerForm::Lists:
        //: This and the forms after it complete "Read as %1."
        return (byRows ? Text::tr("lists of each row's column, counted from %1")
                       : Text::tr("lists of each column's row, counted from %1"))
            .arg(written.base);
    case AnswerForm::NumberedLists:
        return (byRows ? Text::tr("numbered lists of each row's column, counted from %1")
                       : Text::tr("numbered lists of each column's row, counted from %1"))
            .arg(written.base);
    case AnswerForm::Digits:
        return (byRows ? Text::tr("digits for each row's column, counted from %1")
                       : Text::tr("digits for each column's row, counted from %1"))
            .arg(written.base);
    case AnswerForm::Pairs:
        return Text::tr("pairs of row and column, counted from %1").arg(written.base);
    case AnswerForm::Grids:
    case AnswerForm::Spacing:
        return Text::tr("grids");
    case AnswerForm::Chess:
        return Text::tr("chess squares");
    case AnswerForm::Fen:
        break;
    }
    return Text::tr("FEN");
}

} // namespace nqueens
