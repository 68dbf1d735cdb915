#include "features/repair/repairsetup.h"

#include "backtracking/narrator.h"
#include "core/failure.h"
#include "core/numbers.h"
#include "notation/squares.h"

#include "backtracking/reading/boardreader.h"
#include "core/text.h"

namespace nqueens {
namespace {

constexpr qsizetype longestStartText = 1 << 20;

[[noreturn]] void failAsTooLarge()
{
    throw Failure(plural(
        Text::tr,
        QT_TRANSLATE_N_NOOP("Text", "A start of your own can have at most %# {queen|queens}. A "
                                    "larger board needs a greedy or a random start."),
        local::largestOwnStart));
}

QString blockedLine(const QString &label, Convention convention)
{
    if (convention.numbering == Numbering::Chess)
        return (convention.byRows()
                    ? Text::tr("All of rank %1 is blocked, so there is no board to repair.")
                    : Text::tr("All of file %1 is blocked, so there is no board to repair."))
            .arg(label);
    return (convention.byRows()
                ? Text::tr("All of row %1 is blocked, so there is no board to repair.")
                : Text::tr("All of column %1 is blocked, so there is no board to repair."))
        .arg(label);
}

QString movedGiven(Square given, int size, Convention convention)
{
    const Square shown = convention.orient(given);
    if (convention.numbering == Numbering::Chess) {
        //: %1 is a chess square, such as b4.
        return Text::tr("The start must keep the given queen on %1.")
            .arg(QString::fromStdString(chessName(shown, size)));
    }
    return Text::tr("The start must keep the given queen at row %1, column %2.")
        .arg(shown.row + convention.base())
        .arg(shown.column + convention.base());
}

void checkPuzzle(const local::Setup &setup, const Puzzle &puzzle, Convention convention)
{
    const Narrator narrator(puzzle, convention);
    for (int row = 0; row < setup.size; ++row) {
        if (puzzle.candidates(row) == 0)
            throw Failure(blockedLine(narrator.rowLabel(row), convention));
        if (setup.ownStart.empty() || setup.allows({row, setup.ownStart[row]}))
            continue;
        const Square queen{row, setup.ownStart[row]};
        throw Failure(
            puzzle.isBlocked(queen)
                ? narrator.describe(Conflict{queen, queen})
                : movedGiven({row, firstColumn(puzzle.candidates(row))}, setup.size, convention));
    }
}

} // namespace

local::Columns parseStart(const QString &text, Convention convention)
{
    if (text.size() > longestStartText)
        failAsTooLarge();
    if (text.trimmed().isEmpty())
        throw Failure(Text::tr("The start is empty: give a number for each queen, as in 2 4 1 3."));
    // A start is a full board, so there is no usual size to fill up to.
    const TextBoards read = readTextBoards(text, {convention, 0});
    if (read.boards.size() > 1)
        throw Failure(
            plural(Text::tr,
                   QT_TRANSLATE_N_NOOP("Text", "It holds %# {board|boards}, and a start is one."),
                   read.boards.size()));
    // A start has no use for blocked squares, so in doubt they are its queens.
    const TextBoard board = read.doubt == TextBoards::Doubt::None
                                ? read.boards.front()
                                : read.boards.front().withBlockedAsQueens();
    if (board.size > local::largestOwnStart)
        failAsTooLarge();
    local::Columns columns(board.size, -1);
    for (const Square queen : board.queens)
        columns[convention.orient(queen).row] = convention.orient(queen).column;
    if (std::ssize(board.queens) != board.size || std::ranges::count(columns, -1) > 0)
        throw Failure(convention.byRows() ? Text::tr("A start needs one queen in each row.")
                                          : Text::tr("A start needs one queen in each column."));
    return columns;
}

void checkSetup(const local::Setup &setup, Convention convention)
{
    if (setup.size > local::largestSize(setup.method))
        throw Failure(Text::tr("Hill climbing and annealing go up to size %1, and min-conflicts "
                               "up to %2.")
                          .arg(formatCount(local::largestSize(local::RepairMethod::Hill)),
                               formatCount(local::largestSize(local::RepairMethod::Conflicts))));
    if (!setup.ownStart.empty() && std::ssize(setup.ownStart) != setup.size)
        throw Failure(plural(Text::tr,
                             QT_TRANSLATE_N_NOOP(
                                 "Text", "The start has %# {queen|queens}, but the size is %1."),
                             setup.ownStart.size())
                          .arg(formatCount(setup.size)));
    if (setup.puzzle)
        checkPuzzle(setup, *setup.puzzle, convention);
}

} // namespace nqueens
