#include "answers/gridblock.h"

#include <cmath>
#include <map>
#include <optional>

namespace nqueens {
namespace {

using Rows = std::span<GridRow>;

std::size_t widthOf(Rows rows)
{
    std::u32string widths;
    for (const GridRow &row : rows)
        widths += static_cast<Cell>(row.cells.size());
    return commonestCell(widths);
}

std::u32string columnOf(Rows rows, std::size_t column)
{
    std::u32string cells;
    for (const GridRow &row : rows)
        cells += row.cells[column];
    return cells;
}

void eraseColumn(Rows rows, std::size_t column)
{
    for (GridRow &row : rows)
        row.cells.erase(column, 1);
}

// A frame of one mark all around, which is nowhere inside.
Rows withoutFrame(Rows rows)
{
    const Cell frame = rows.front().cells.front();
    const auto isFramed = [&](const GridRow &row) {
        return row.cells.front() == frame && row.cells.find(frame, 1) == row.cells.size() - 1;
    };
    const auto isEdge = [&](const GridRow &row) {
        return row.cells.find_first_not_of(frame) == std::u32string::npos;
    };
    Rows inside = rows.subspan(isEdge(rows.front()) ? 1 : 0);
    if (!inside.empty() && isEdge(inside.back()))
        inside = inside.first(inside.size() - 1);
    if (inside.size() < 4 || frame == queenCell || !std::ranges::all_of(inside, isFramed)
        || inside.front().cells.size() < 6)
        return rows;
    for (GridRow &row : inside)
        row.cells = row.cells.substr(1, row.cells.size() - 2);
    return inside;
}

// They change from each row to the next, and numbers do so by one.
bool areLabels(const std::u32string &cells)
{
    const bool counts = std::max(cells[0], cells[1]) == std::min(cells[0], cells[1]) + 1
                        && cells[0] + cells[2] == 2 * cells[1];
    return (counts || !isNumber(cells[0])) && std::ranges::adjacent_find(cells) == cells.end()
           && distinctCells(cells) > 2 && cells.find(queenCell) == std::u32string::npos;
}

void trimLabelsAndBorders(Rows rows)
{
    const auto width = [&] { return rows.front().cells.size(); };
    const auto isAll = [&](std::size_t column, Cell cell) {
        return std::ranges::all_of(rows,
                                   [&](const GridRow &row) { return row.cells[column] == cell; });
    };
    if (rows.size() < 3 || std::ranges::any_of(rows, [&](const GridRow &row) {
            return row.cells.size() != width();
        }))
        return;
    for (std::size_t column = width(); column-- > 0 && width() > 3;) {
        if (rows.size() != width() && areLabels(columnOf(rows, column)))
            eraseColumn(rows, column);
    }
    // A border's mark is nowhere on the board.
    for (const bool isLeft : {false, true}) {
        const std::size_t edge = isLeft ? 0 : width() - 1;
        const Cell cell = rows.front().cells[edge];
        const bool isForeign = rows.front().cells.find(cell, 1) >= width() - 1 && cell != queenCell;
        if (width() > 3 && isAll(edge, cell) && rows.size() != width()
            && (cell == blankCell ? !isLeft || rows.size() % width() != 0 : isForeign))
            eraseColumn(rows, edge);
    }
    // The space between ruled boards that stand side by side.
    if (const std::size_t stride = rows.size() + 1; (width() + 1) % stride == 0) {
        for (std::size_t gap = (width() + 1) / stride; gap-- > 1;) {
            if (isAll(gap * stride - 1, blankCell))
                eraseColumn(rows, gap * stride - 1);
        }
    }
}

// "0 0 3 0": each queen is written as its own number.
bool hasNumberedQueens(Rows rows, Cell empty)
{
    const std::size_t width = rows.front().cells.size();
    std::u32string numbers;
    for (const GridRow &row : rows) {
        const std::size_t queen = row.cells.find_first_not_of(empty);
        if (queen == std::u32string::npos || queen != row.cells.find_last_not_of(empty)
            || row.cells[queen] > numberCell(static_cast<int>(width)))
            return false;
        numbers += row.cells[queen];
    }
    return rows.size() % width == 0 && distinctCells(numbers.substr(0, width)) == width;
}

struct Marks
{
    Cell empty = 0;
    Cell queen = queenCell;
    bool isUnclear = false; // Then they count only as a solution.
};

// Nothing if the rows are rather lists, or no board at all.
std::optional<Marks> tellMarks(Rows rows)
{
    std::map<Cell, std::size_t> counts;
    for (const GridRow &row : rows) {
        for (const Cell cell : row.cells)
            ++counts[cell];
    }
    const auto countOf = [](const auto &entry) { return entry.second; };
    const Cell empty = std::ranges::max_element(counts, {}, countOf)->first;
    const auto isOnceInEachRow = [&](Cell cell) {
        return std::ranges::all_of(
            rows, [&](const GridRow &row) { return std::ranges::count(row.cells, cell) == 1; });
    };
    const bool isEmptyUsual = !isNumber(empty) || empty <= numberCell(0);
    // A rare third mark may be a queen too, such as the one that was given.
    const auto isRare = [&](const auto &entry) {
        return entry.first != queenCell && entry.second < rows.size();
    };
    if (counts.contains(queenCell))
        return Marks{empty, queenCell, counts.size() > 3 || std::ranges::any_of(counts, isRare)};
    if (counts.size() == 1)
        return isEmptyUsual ? std::optional(Marks{empty}) : std::nullopt;
    if (counts.size() == 2) {
        const Cell other =
            counts.begin()->first == empty ? counts.rbegin()->first : counts.begin()->first;
        const bool isBits = empty == numberCell(0) && other == numberCell(1);
        if (isBits || isOnceInEachRow(other))
            return Marks{empty, other};
        return isNumber(empty) && isNumber(other)
                   ? std::nullopt
                   : std::optional(Marks{empty, other, counts[other] > rows.size()});
    }
    if (isEmptyUsual && hasNumberedQueens(rows, empty)) {
        for (GridRow &row : rows)
            row.cells[row.cells.find_first_not_of(empty)] = queenCell;
        return Marks{empty, queenCell};
    }
    // Light and dark squares, or marks on the attacked ones.
    for (const auto &[cell, count] : counts) {
        if (counts.size() == 3 && !isNumber(empty) && isOnceInEachRow(cell))
            return Marks{empty, cell, true};
    }
    return std::nullopt;
}

class BlockReader
{
public:
    BlockReader(Rows rows, Marks marks, Findings &findings)
        : m_rows(rows), m_marks(marks), m_findings(findings), m_width(widthOf(rows))
    {
        for (const GridRow &row : rows)
            m_queens += std::ranges::count(row.cells, marks.queen);
    }

    void read()
    {
        const auto side = static_cast<std::size_t>(std::lround(std::sqrt(m_width)));
        const bool isCrowded = 2 * m_queens > 3 * m_rows.size();
        const bool isSideBySide = m_rows.size() >= 3 && m_width > m_rows.size()
                                  && m_width % m_rows.size() == 0 && isCrowded;
        const bool isFlat = side >= 3 && side * side == m_width
                            && m_queens >= (side - 1) * m_rows.size() && m_rows.size() != m_width
                            && !(isSideBySide && m_rows.front().hasWideGap);
        if (isFlat)
            readFlat(side);
        else if (isSideBySide)
            readSideBySide();
        else
            readStacked();
    }

private:
    Signature styleOf(Rows rows) const
    {
        const GridRow &first = rows.front();
        const Signature marks = 31 * (31 * m_marks.empty + m_marks.queen) + first.punctuation;
        return signatureOf(first.line == rows.back().line ? "flat" : "grid",
                           signatureOf(first.isTight ? "tight" : "", marks));
    }

    WrittenBoard boardAt(Rows rows, std::size_t size) const
    {
        // "Row 1:" belongs to the board if the next row has the like.
        const bool isLabelled =
            rows.front().line != rows.back().line && rows[1].labelBytes == rows[0].labelBytes;
        const char *start = rows[0].written.data() - (isLabelled ? rows[0].labelBytes : 0);
        return {.form = AnswerForm::Grids,
                .size = static_cast<int>(size),
                .style = styleOf(rows),
                .written = spanning({start, start}, rows.back().written)};
    }

    void add(WrittenBoard board) const
    {
        board.isUnclear |= m_marks.isUnclear && !areSolution(board.queens);
        m_findings.add(std::move(board));
    }

    void addQueens(WrittenBoard &board, std::size_t row, std::u32string_view cells) const
    {
        for (std::size_t column = 0; column < cells.size(); ++column) {
            if (cells[column] == m_marks.queen)
                board.queens.push_back({static_cast<int>(row), static_cast<int>(column)});
        }
        board.isUnclear |= std::ssize(cells) != board.size;
    }

    static std::u32string_view part(const GridRow &row, std::size_t start, std::size_t length)
    {
        return std::u32string_view(row.cells).substr(std::min(start, row.cells.size()), length);
    }

    void readFlat(std::size_t side)
    {
        for (std::size_t at = 0; at < m_rows.size(); ++at) {
            WrittenBoard board = boardAt(m_rows.subspan(at, 1), side);
            for (std::size_t row = 0; row < side; ++row)
                addQueens(board, row, part(m_rows[at], row * side, side));
            add(std::move(board));
        }
    }

    void readSideBySide()
    {
        const std::size_t side = m_rows.size();
        for (std::size_t left = 0; left < m_width; left += side) {
            WrittenBoard board = boardAt(m_rows, side);
            for (std::size_t row = 0; row < side; ++row)
                addQueens(board, row, part(m_rows[row], left, side));
            add(std::move(board));
        }
    }

    // Rules between boards, and the padding of tall squares, look like empty rows.
    void dropPadding()
    {
        const auto hasQueen = [&](const GridRow &row) {
            return row.cells.find(m_marks.queen) != std::u32string::npos;
        };
        const std::size_t filled = std::ranges::count_if(m_rows, hasQueen);
        // Ten boards of five, each with its rule, are as many rows as twelve boards.
        const auto isRuled = [&] {
            const std::size_t first = hasQueen(m_rows.front()) ? m_width : 0;
            std::size_t rules = 0;
            for (std::size_t at = first; at < m_rows.size(); at += m_width + 1, ++rules) {
                if (hasQueen(m_rows[at]))
                    return false;
            }
            return filled + rules == m_rows.size();
        };
        const bool startsWithEmptyBoard =
            m_rows.size() % m_width == 0 && std::ranges::none_of(m_rows.first(m_width), hasQueen);
        if (!startsWithEmptyBoard && filled > 0 && filled % m_width == 0 && filled == m_queens
            && (filled == m_width || m_rows.size() % m_width != 0 || isRuled())) {
            std::ranges::remove_if(m_rows, std::not_fn(hasQueen));
            m_rows = m_rows.first(filled);
        }
    }

    void readStacked()
    {
        dropPadding();
        const bool isWhole = m_rows.size() % m_width == 0;
        const bool couldBeLists = isNumber(m_marks.empty) && m_queens != m_rows.size();
        const bool isPlain = m_marks.queen == queenCell && m_width >= 4;
        if (!isWhole && (m_queens == 0 || couldBeLists || m_rows.size() < (isPlain ? 2 : 3)))
            return;
        for (Rows rest = m_rows; !rest.empty();) {
            const Rows rows = rest.first(std::min(rest.size(), m_width));
            rest = rest.subspan(rows.size());
            WrittenBoard board = boardAt(rows, m_width);
            for (std::size_t row = 0; row < rows.size(); ++row)
                addQueens(board, row, rows[row].cells);
            // With a row too many or too few, nothing says where a board starts.
            board.isUnclear |= !isWhole;
            add(std::move(board));
        }
    }

    Rows m_rows;
    Marks m_marks;
    Findings &m_findings;
    std::size_t m_width;
    std::size_t m_queens = 0;
};

} // namespace

void readGridBlock(std::span<GridRow> rows, Findings &findings)
{
    rows = withoutFrame(rows);
    trimLabelsAndBorders(rows);
    if (const std::optional<Marks> marks = tellMarks(rows))
        BlockReader(rows, *marks, findings).read();
}

} // namespace nqueens
