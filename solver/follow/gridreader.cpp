#include "follow/gridreader.h"

#include "answers/answers.h"

#include <array>
#include <unordered_map>

namespace nqueens::follow {
namespace {

constexpr std::size_t longestGridLine = std::size_t{16} * maxSize * maxSize;
constexpr std::size_t mostLinesRemembered = 10'000;

template <typename Visit>
void visitLines(std::string_view text, Visit visit)
{
    for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
        end = start + endOfLine(text.substr(start));
        if (!visit(text.substr(start, end - start)))
            return;
    }
}

std::vector<GridRow> rowsIn(std::string_view line)
{
    const std::vector<Token> tokens = tokensOf(line.substr(0, longestGridLine));
    return tokens.empty() || isBorder(tokens) ? std::vector<GridRow>() : readGridRows(0, tokens);
}

// Nothing unless the grid's own text shows its queens where marking found them.
std::optional<GridStyle> styleOfGrid(const WrittenBoard &grid, std::string_view text)
{
    const std::size_t size = grid.size;
    const std::size_t offset = Passage::of(grid.written, text).offset;
    // A wrapped row opens on the line before its first square, and closes on the one after its
    // last.
    const std::size_t before = text.substr(0, offset).find_last_not_of(" \n'\"");
    const bool isWrapped = before != std::string_view::npos && text[before] == '[';
    const std::size_t start = text.substr(0, isWrapped ? before : offset).rfind('\n') + 1;
    std::vector<GridRow> rows;
    visitLines(text.substr(start), [&](std::string_view line) {
        std::ranges::move(rowsIn(line), std::back_inserter(rows));
        return line.data() + line.size() < grid.written.data() + grid.written.size();
    });
    const bool isFlat = rows.size() == 1 && rows[0].cells.size() == size * size;
    const auto isUneven = [&](const GridRow &row) {
        return row.cells.size() != rows[0].cells.size();
    };
    if ((!isFlat && rows.size() != size) || std::ranges::any_of(rows, isUneven))
        return std::nullopt;
    const std::size_t cells = rows[0].cells.size();
    // Labels that are taken for squares would be more marks.
    const auto marksOf = [](const GridStyle &style) {
        return style.queens.size() + style.empties.size();
    };
    std::optional<GridStyle> plainest;
    for (std::size_t margin = 0; margin + (isFlat ? cells : size) <= cells; ++margin) {
        GridStyle style{.size = grid.size,
                        .isTight = rows[0].isTight,
                        .isSpacedOut = grid.written.find("\n\n") != std::string_view::npos,
                        .cells = cells,
                        .margin = margin};
        for (int at = 0; at < grid.size * grid.size; ++at) {
            const Square square{at / grid.size, at % grid.size};
            const Cell cell =
                isFlat ? rows[0].cells[at] : rows[square.row].cells[margin + square.column];
            (std::ranges::count(grid.queens, square) > 0 ? style.queens : style.empties)
                .insert(cell);
        }
        const auto isEmpty = [&](Cell cell) { return style.empties.contains(cell); };
        if (std::ranges::none_of(style.queens, isEmpty)
            && (!plainest || marksOf(style) < marksOf(*plainest)))
            plainest = style;
    }
    return plainest;
}

WrittenBoards gridsIn(std::string_view text, std::optional<int> told, const Task &task)
{
    WrittenBoards grids = readBoards(text, told, task);
    std::erase_if(grids, [](const WrittenBoard &board) {
        const auto queens = std::ssize(board.queens);
        return (board.form != AnswerForm::Grids && board.form != AnswerForm::Fen) || board.size < 3
               || board.size > maxSize || queens == 0 || queens >= 2 * std::ptrdiff_t{board.size}
               || (board.isUnclear && queens > board.size);
    });
    return grids;
}

std::optional<GridStyle> usualStyle(std::string_view text, std::optional<int> told,
                                    const Task &task)
{
    // In a tall block of ruled grids, an empty column would pass for a border.
    WrittenBoards grids;
    for (std::size_t start = 0, end = 0; start < text.size(); start = end + 2) {
        end = std::min(text.find("\n\n", start), text.size());
        std::ranges::move(gridsIn(text.substr(start, end - start), told, task),
                          std::back_inserter(grids));
    }
    if (grids.empty())
        grids = gridsIn(text, told, task);
    std::array<std::size_t, maxSize + 1> bytes{};
    for (const WrittenBoard &grid : grids)
        bytes[grid.size] += grid.written.size();
    const int size = told && bytes[*told] > 0
                         ? *told
                         : static_cast<int>(std::ranges::max_element(bytes) - bytes.begin());

    std::optional<GridStyle> usual;
    for (const WrittenBoard &grid : grids) {
        if (grid.size == size && grid.form == AnswerForm::Fen && !usual)
            return GridStyle{.size = size, .isFen = true};
        std::optional<GridStyle> style = grid.size == size ? styleOfGrid(grid, text) : std::nullopt;
        if (!usual) {
            usual = style;
        } else if (style && style->cells == usual->cells && style->margin == usual->margin
                   && !usual->empties.contains(*style->queens.begin())) {
            usual->queens.merge(style->queens);
            usual->empties.merge(style->empties);
        }
    }
    // A slice of a grid can pass for a smaller one, but its lines are as wide as the others.
    if (usual)
        usual->hasOtherSizes = std::ranges::any_of(grids, [&](const WrittenBoard &grid) {
            const std::optional<GridStyle> style =
                grid.size != size ? styleOfGrid(grid, text) : std::nullopt;
            return style && style->cells != usual->cells;
        });
    return usual;
}

// A whole board on each line would else be stacked into one of size 16 or 25. A line with nearly
// a queen for each row, and never two in one, is no row of that.
std::optional<GridStyle> flatStyle(std::string_view sample, std::optional<int> told,
                                   const Task &task)
{
    std::optional<GridStyle> style;
    visitLines(sample, [&](std::string_view line) {
        if (line.size() > longestGridLine || rowsIn(line).size() != 1)
            return true;
        const WrittenBoards grids = gridsIn(line, told, task);
        if (grids.size() == 1 && grids[0].form == AnswerForm::Grids && grids[0].size > 3
            && grids[0].size == told.value_or(grids[0].size)
            && std::ranges::adjacent_find(grids[0].queens, {}, &Square::row)
                   == grids[0].queens.end())
            style = styleOfGrid(grids[0], line);
        return !style;
    });
    return style;
}

struct GridLine
{
    std::vector<Mask> rows; // their queens
    bool endsGrid = false;  // after its rows, if it has any
};

GridLine readGridLine(std::string_view line, const GridStyle &style)
{
    const std::size_t size = style.size;
    GridLine read;
    if (style.isFen && std::ranges::count(line.substr(0, longestGridLine), '/') >= style.size - 1) {
        for (const WrittenBoard &board : readBoards(line.substr(0, longestGridLine), style.size)) {
            if (board.form != AnswerForm::Fen || board.size != style.size)
                continue;
            read.rows.assign(size, 0);
            for (const auto [row, column] : board.queens)
                read.rows[row] |= column < style.size ? maskOf(column) : 0;
        }
        return read;
    }
    const auto isQueen = [&](Cell cell) {
        return cell == queenCell || style.queens.contains(cell);
    };
    const auto isKnown = [&](Cell cell) { return isQueen(cell) || style.empties.contains(cell); };
    const auto isStray = [&](Cell cell) { return isNumber(cell) && !isKnown(cell); };
    for (const GridRow &row : rowsIn(line)) {
        if (row.cells.size() != style.cells || row.isTight != style.isTight)
            continue;
        for (std::size_t start = style.margin; start + size <= style.cells; start += size) {
            const auto squares = std::u32string_view(row.cells).substr(start, size);
            if (std::ranges::none_of(squares, isKnown) || std::ranges::any_of(squares, isStray))
                break;
            Mask &queens = read.rows.emplace_back();
            for (int column = 0; column < style.size; ++column)
                queens |= isQueen(squares[column]) ? maskOf(column) : 0;
        }
    }
    const std::vector<Token> tokens = tokensOf(line.substr(0, longestGridLine));
    const bool closesRows = tokens.size() > 1 && tokens.back().is(Token::Kind::Close)
                            && tokens[tokens.size() - 2].is(Token::Kind::Close);
    read.endsGrid = !read.rows.empty() ? closesRows
                    : tokens.empty()   ? !style.isSpacedOut
                                       : std::ranges::any_of(tokens, isWord);
    return read;
}

} // namespace

std::optional<GridStyle> GridStyle::learn(std::string_view sample, std::optional<int> size,
                                          const Task &task)
{
    if (const std::optional<GridStyle> flat = flatStyle(sample, size, task))
        return flat;
    std::optional<GridStyle> style = usualStyle(sample, size, task);
    // Where nothing parts the grids, marking reads them only if their rows come out even.
    std::string_view first;
    int lines = 0;
    visitLines(style ? std::string_view() : sample, [&](std::string_view line) {
        if (lines == 0 && rowsIn(line).empty())
            return true;
        first = lines++ == 0 ? line : first;
        if (spanning(first, line).size() > 2 * longestGridLine)
            return false;
        style = usualStyle(spanning(first, line), size, task);
        return !style && lines < 4 * maxSize;
    });
    return style;
}

Printout readGrids(std::string_view text, const GridStyle &style, const Task &task)
{
    Printout printout{
        .form = Printout::Form::Grids, .width = style.size, .hasOtherSizes = style.hasOtherSizes};
    std::unordered_map<std::string_view, GridLine> known;
    std::vector<Mask> rows;
    std::string_view firstLine;
    visitLines(text, [&](std::string_view line) {
        task.throwIfCancelled();
        if (known.size() == mostLinesRemembered)
            known.clear();
        const auto [entry, isNew] = known.try_emplace(line);
        if (isNew)
            entry->second = readGridLine(line, style);
        for (const Mask queens : entry->second.rows) {
            firstLine = rows.empty() ? line : firstLine;
            rows.push_back(queens);
            if (std::ssize(rows) < style.size)
                continue;
            printout.open(Passage::of(spanning(firstLine, line), text));
            for (int row = 0; row < style.size; ++row) {
                for (Mask each = rows[row]; each != 0; each = withoutFirst(each))
                    printout.add(row, firstColumn(each));
            }
            rows.clear();
        }
        if (entry->second.endsGrid)
            rows.clear();
        printout.isPastLimit = printout.entries.size() >= mostBoards;
        return !printout.isPastLimit;
    });
    return printout;
}

} // namespace nqueens::follow
