#include "backtracking/reading/boardreader.h"

#include "answers/answers.h"
#include "answers/gridrows.h"
#include "backtracking/reading/bareboard.h"
#include "core/failure.h"
#include "core/numbers.h"
#include "core/text.h"
#include <QStringTokenizer>
#include <cmath>
#include <map>

namespace nqueens {
namespace {

constexpr QStringView puzzleMarks = u".Q*";

struct PuzzleRow
{
    qsizetype line = 0;
    QString squares;

    qsizetype oddMark() const
    {
        const auto isOdd = [](QChar mark) { return !puzzleMarks.contains(mark); };
        const auto odd = std::ranges::find_if(squares, isOdd);
        return odd == squares.end() ? -1 : odd - squares.begin();
    }
};

QList<PuzzleRow> rowsOf(const QString &text)
{
    QList<PuzzleRow> rows;
    qsizetype line = 0;
    for (const QStringView written : QStringTokenizer(text, u'\n')) {
        const PuzzleRow row{++line, written.toString().simplified().remove(' ').toUpper()};
        if (!row.squares.isEmpty())
            rows << row;
    }
    return rows;
}

// The grid of a puzzle file. Only it has blocked squares, so the finders cannot read it.
std::optional<TextBoards> readPuzzleGrid(QList<PuzzleRow> rows)
{
    const bool isAlone =
        rows.removeIf([](const PuzzleRow &row) { return row.oddMark() >= 0; }) == 0;
    QString squares;
    for (const PuzzleRow &row : std::as_const(rows))
        squares += row.squares;
    TextBoard board{static_cast<int>(std::lround(std::sqrt(squares.size())))};
    const auto isWhole = [&](const PuzzleRow &row) { return row.squares.size() == board.size; };
    // A field of one line holds the rows one after another.
    const bool isSquare = squares.size() == qsizetype{board.size} * board.size
                          && ((isAlone && rows.size() == 1) || std::ranges::all_of(rows, isWhole));
    if (!isSquare || board.size < (isAlone ? 1 : 3))
        return std::nullopt;
    for (int at = 0; at < squares.size(); ++at) {
        if (squares[at] != '.')
            (squares[at] == 'Q' ? board.queens : board.blocked)
                .push_back({at / board.size, at % board.size});
    }
    return TextBoards{{board}};
}

// Names what keeps a text that is mostly a puzzle's grid from being one.
void refuseDamagedGrid(const QList<PuzzleRow> &rows)
{
    qsizetype balance = 0;
    for (const PuzzleRow &row : rows) {
        for (const QChar mark : row.squares)
            balance += puzzleMarks.contains(mark) ? 1 : -1;
    }
    if (balance <= 0)
        return;
    const qsizetype width = rows.first().squares.size();
    for (const PuzzleRow &row : rows) {
        if (row.oddMark() >= 0)
            failAtLine(row.line,
                       Text::tr("'%1' is no square. A grid has . for an empty square, Q for a "
                                "queen and * for a blocked square.")
                           .arg(row.squares[row.oddMark()]));
        if (row.squares.size() != width)
            failAtLine(row.line,
                       plural(Text::tr,
                              QT_TRANSLATE_N_NOOP(
                                  "Text", "The row has %# {square|squares}, but the first has %1."),
                              row.squares.size())
                           .arg(width));
    }
    if (rows.size() > width)
        failAtLine(rows[width].line,
                   plural(Text::tr,
                          QT_TRANSLATE_N_NOOP(
                              "Text", "The grid has more rows than its %# {column|columns}."),
                          width));
    failAtLine(rows.last().line,
               plural(Text::tr,
                      QT_TRANSLATE_N_NOOP("Text", "The grid ends after %1 of its %# {row|rows}."),
                      width)
                   .arg(rows.size()));
}

// A second mark that is frequent, such as # in a partial board, may stand for blocked squares.
bool hasUnreadMarks(const WrittenBoard &grid)
{
    std::map<Cell, int> counts;
    forEachLine(grid.written, [&](const Line &line) {
        for (const GridRow &row : readGridRows(line.number, line.tokens)) {
            for (const Cell cell : row.cells)
                counts[cell] += cell == queenCell || cell == blankCell ? 0 : 1;
        }
    });
    return std::ranges::count_if(counts, [&](const auto &mark) { return mark.second >= grid.size; })
           > 1;
}

std::optional<TextBoard> boardOf(const WrittenBoard &written, Convention convention)
{
    const bool isGrid = written.form == AnswerForm::Grids;
    const bool isPartial = std::ssize(written.queens) < written.size;
    if (written.size == 0 || (written.isUnclear && !written.isSolution)
        || (isGrid && isPartial && hasUnreadMarks(written)))
        return std::nullopt;
    if (isList(written.form)) {
        std::vector<int> entries;
        for (const Square queen : written.queens)
            entries.push_back(queen.column + written.base);
        return boardOfList(entries, convention);
    }
    TextBoard board{written.size, written.queens};
    std::ranges::sort(board.queens);
    const auto isOff = [&](Square queen) {
        return std::min(queen.row, queen.column) < 0
               || std::max(queen.row, queen.column) >= board.size;
    };
    if (std::ranges::any_of(board.queens, isOff))
        return std::nullopt;
    // Stars are blocked squares, unless they are all the empty ones, as many programs print them.
    const auto stars = isGrid ? std::ranges::count(written.written, '*') : 0;
    if (stars == 0 || stars + std::ssize(board.queens) >= qsizetype{board.size} * board.size)
        return board;
    if (stars != std::ssize(board.queens)
        || std::ranges::any_of(tokensOf(written.written), isQueenMark, &Token::text))
        return std::nullopt;
    std::swap(board.queens, board.blocked);
    return board;
}

TextBoards findTextBoards(const QString &text, const Habits &habits)
{
    const std::string raw = text.toStdString();
    const std::string plain = plainText(raw).value_or(raw);
    const QList<PuzzleRow> rows = rowsOf(QString::fromStdString(plain));
    if (rows.isEmpty())
        throw Failure(Text::tr("It is empty."));
    if (const std::optional<TextBoards> grid = readPuzzleGrid(rows))
        return *grid;

    std::deque<std::vector<Token>> tokens;
    std::vector<Line> lines;
    forEachLine(plain, [&](const Line &line) {
        lines.push_back({line.number, tokens.emplace_back(line.tokens.begin(), line.tokens.end()),
                         line.goesOn});
    });
    if (const std::optional<TextBoards> bare = readBareSquares(lines, habits))
        return *bare;

    TextBoards found;
    for (const WrittenBoard &written : readBoards(plain, std::nullopt)) {
        const std::optional<TextBoard> board = boardOf(written, habits.convention);
        if (!board) {
            refuseDamagedGrid(rows);
            failAtLine(std::count(plain.data(), written.written.data(), '\n') + 1,
                       Text::tr("This board is unclear. Write it with . for an empty square, Q "
                                "for a queen and * for a blocked square."));
        }
        // A list often stands beside its grid.
        if (found.boards.empty() || *board != found.boards.back())
            found.boards.push_back(*board);
    }
    if (!found.boards.empty())
        return found;
    if (const std::optional<TextBoard> list = readWrappedList(lines, habits))
        return {{*list}};
    refuseDamagedGrid(rows);
    throw Failure(Text::tr("It holds no board, such as a grid, [2 4 1 3] or b4 d3 a2 c1."));
}

} // namespace

TextBoards readTextBoards(const QString &text, const Habits &habits)
{
    try {
        TextBoards found = findTextBoards(text, habits);
        const TextBoard &first = found.boards.front();
        if (found.doubt == TextBoards::Doubt::None && found.boards.size() == 1 && first.size > 3
            && first.queens.empty() && first.withBlockedAsQueens().isFull()
            && std::ranges::adjacent_find(first.blocked, {}, &Square::row) == first.blocked.end())
            found.doubt = TextBoards::Doubt::Stars;
        return found;
    } catch (const TooManyBoards &) {
        throw Failure(Text::tr("It holds more boards than can be read at once."));
    }
}

void failAtLine(qsizetype line, const QString &cause)
{
    throw Failure(Text::tr("Line %1: %2").arg(QString::number(line), cause));
}

} // namespace nqueens
