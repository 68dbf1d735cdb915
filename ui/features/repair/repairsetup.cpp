#include "features/repair/repairsetup.h"

#include "backtracking/narrator.h"
#include "core/failure.h"
#include "core/numbers.h"
#include "notation/squares.h"

#include <QRegularExpression>

#include "core/text.h"
#include <cmath>

namespace nqueens {
namespace {

constexpr qsizetype longestStartText = 1 << 20;
constexpr qsizetype longestQuote = 20;

[[noreturn]] void failAsTooLarge()
{
    throw Failure(plural(
        Text::tr,
        QT_TRANSLATE_N_NOOP("Text", "A start of your own can have at most %# {queen|queens}. A "
                                    "larger board needs a greedy or a random start."),
        local::largestOwnStart));
}

local::Columns fromList(const QStringList &words, int base)
{
    local::Columns columns;
    for (const QString &word : words) {
        bool isNumber = false;
        const int number = word.toInt(&isNumber);
        if (!isNumber || number < base || number - base >= words.size())
            throw Failure(plural(Text::tr,
                                 QT_TRANSLATE_N_NOOP(
                                     "Text", "A start of %# {queen|queens} needs numbers from %1 "
                                             "to %2, not '%3'."),
                                 words.size())
                              .arg(QString::number(base), QString::number(words.size() - 1 + base),
                                   word.left(longestQuote)));
        columns.push_back(number - base);
    }
    return columns;
}

local::Columns fromSquares(const std::vector<Square> &queens, int size, Convention convention)
{
    local::Columns columns(size, -1);
    for (const Square queen : queens)
        columns[convention.orient(queen).row] = convention.orient(queen).column;
    if (std::ssize(queens) != size || std::ranges::count(columns, -1) > 0)
        throw Failure(convention.byRows() ? Text::tr("A start needs one queen in each row.")
                                          : Text::tr("A start needs one queen in each column."));
    return columns;
}

local::Columns fromGrid(const QString &cells, Convention convention)
{
    const auto size = static_cast<int>(std::lround(std::sqrt(cells.size())));
    if (qsizetype{size} * size != cells.size())
        throw Failure(Text::tr("The grid of a start must be as wide as it is high."));
    std::vector<Square> queens;
    for (int at = 0; at < cells.size(); ++at) {
        if (cells[at].toUpper() == 'Q')
            queens.push_back({at / size, at % size});
    }
    return fromSquares(queens, size, convention);
}

local::Columns fromChess(const QStringList &words, Convention convention)
{
    const auto size = static_cast<int>(words.size());
    std::vector<Square> queens;
    for (const QString &word : words) {
        const std::optional<Square> queen = parseSquare(word.toStdString(), size, 1);
        if (!queen || queen->row < 0 || queen->row >= size || queen->column >= size)
            throw Failure(Text::tr("'%1' is not a square of a board of size %2.")
                              .arg(word.left(longestQuote), QString::number(size)));
        queens.push_back(*queen);
    }
    return fromSquares(queens, size, convention);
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
    static const QRegularExpression separators(R"([\s\p{Z}\p{Cf},;|"'()\[\]{}]+)");
    static const QRegularExpression grid(R"(\A[.*Qq]+\z)");
    static const QRegularExpression chessSquare(R"(\A[A-Za-z]{1,2}[0-9]+\z)");
    if (text.size() > longestStartText)
        failAsTooLarge();
    const QStringList words = text.split(separators, Qt::SkipEmptyParts);
    if (words.isEmpty())
        throw Failure(Text::tr("The start is empty: give a number for each queen, as in 2 4 1 3."));
    if (const QString cells = words.join(QString()); grid.match(cells).hasMatch())
        return fromGrid(cells, convention);
    if (words.size() > local::largestOwnStart)
        failAsTooLarge();
    return chessSquare.match(words.first()).hasMatch() ? fromChess(words, convention)
                                                       : fromList(words, convention.base());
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
