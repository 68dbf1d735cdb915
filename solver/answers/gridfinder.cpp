#include "answers/gridfinder.h"

#include "answers/gridblock.h"

#include <cstdlib>
#include <utility>

namespace nqueens {
namespace {

bool has(const GridRow &row, Cell cell)
{
    return row.cells.find(cell) != std::u32string::npos;
}

bool isUniform(const GridRow &row)
{
    return row.cells.find_first_not_of(row.cells.front()) == std::u32string::npos;
}

Signature punctuationOf(Tokens tokens)
{
    using Kind = Token::Kind;
    Signature kinds = 0;
    for (const Kind kind : {Kind::Open, Kind::Quote, Kind::Comma, Kind::Bar})
        kinds = 2 * kinds + (std::ranges::find(tokens, kind, &Token::kind) != tokens.end() ? 1 : 0);
    return kinds;
}

int widthOf(Tokens tokens)
{
    return tokens.back().column + lengthInCharacters(tokens.back().text);
}

// "=== All solutions ===" repeats a mark as a row does, and is a heading all the same.
bool isBetweenOrnaments(Tokens tokens)
{
    return tokens.front().is(Token::Kind::Mark) && tokens.front().text == tokens.back().text
           && std::ranges::none_of(tokens, isQueenMark, &Token::text);
}

// Words before a single row name that row, and before a whole board the board.
Label labelOfRows(const Line &line, const std::vector<GridRow> &rows)
{
    constexpr std::size_t cellsOfBoard = 16;
    const auto labelEnd = std::ranges::find_if(
        line.tokens, [](const Token &token) { return token.is(':') || token.is('='); });
    return rows.size() * rows.front().cells.size() >= cellsOfBoard && labelEnd != line.tokens.end()
               ? labelAt(line, labelEnd - line.tokens.begin())
               : line.heading;
}

} // namespace

bool GridFinder::read(const Line &line)
{
    if (line.tokens.empty() || isBorder(line.tokens)) {
        m_isAfterGap = true;
        if (line.tokens.empty() && ++m_blankLines > 1)
            endBlock();
        return false;
    }
    m_blankLines = 0;
    std::vector<GridRow> rows = readGridRows(line.number, line.tokens);
    if (rows.empty() || !continuesBlock(rows.front())) {
        if (std::vector<GridRow> start = rowBeforeText(line); !start.empty())
            rows = std::move(start);
    }
    if (rows.empty()) {
        // The smallest board is a queen and nothing else.
        if (std::ranges::all_of(line.tokens,
                                [](const Token &token) {
                                    return token.is('Q') || token.is('[') || token.is(']')
                                           || token.is('"');
                                })
            && std::ranges::count(line.tokens, "Q", &Token::text) == 1)
            m_findings.add({.form = AnswerForm::Grids,
                            .certainty = Certainty::Faint,
                            .line = line.number,
                            .lastLine = line.number,
                            .size = 1,
                            .queens = {{0, 0}}});
        endBlock();
        return false;
    }
    // A line of one character that is no row of the block is a rule.
    if (rows.size() == 1 && rows[0].isTight && isUniform(rows[0]) && !m_block.empty()
        && !isUniform(m_block.back()) && !continuesBlock(rows[0])) {
        m_isAfterGap = true;
        return false;
    }
    m_lastWidth = widthOf(line.tokens);
    const Signature punctuation = punctuationOf(line.tokens);
    const Label label = labelOfRows(line, rows);
    for (GridRow &row : rows) {
        row.punctuation = punctuation;
        row.label = label;
        add(std::move(row));
    }
    if (m_block.front().line == line.number && isBetweenOrnaments(line.tokens))
        return false;
    return !isNumber(commonestCell(m_block.back().cells)) || m_block.size() > 1;
}

bool GridFinder::continuesBlock(const GridRow &row) const
{
    if (m_block.empty())
        return false;
    const GridRow &last = m_block.back();
    const auto difference = std::abs(std::ssize(row.cells) - std::ssize(last.cells));
    const bool isRagged =
        difference <= 2 && !m_isAfterGap && !row.isAfterGap && !isUniform(row) && !isUniform(last);
    return row.isTight == last.isTight && (difference == 0 || isRagged)
           && (has(last, commonestCell(row.cells))
               || (has(last, queenCell) && has(row, queenCell)));
}

// A program that ends without a line feed leaves the shell's prompt stuck to the last row.
std::vector<GridRow> GridFinder::rowBeforeText(const Line &line) const
{
    if (m_block.size() < 2 || widthOf(line.tokens) <= m_lastWidth + 2
        || line.tokens.front().column >= m_lastWidth || labelOf(line.tokens).words == 0)
        return {};
    const std::string_view text = textOf(line.tokens);
    std::string start(line.tokens.front().column, ' ');
    for (std::size_t at = 0; lengthInCharacters(start) < m_lastWidth && at < text.size();) {
        start += firstCharacter(text.substr(at));
        at += firstCharacter(text.substr(at)).size();
    }
    std::vector<GridRow> rows = readGridRows(line.number, tokensOf(start));
    const GridRow &last = m_block.back();
    const bool fits = rows.size() == 1 && rows[0].cells.size() == last.cells.size()
                      && std::ranges::is_permutation(rows[0].cells, last.cells);
    return fits ? rows : std::vector<GridRow>();
}

void GridFinder::add(GridRow row)
{
    if (!continuesBlock(row))
        endBlock();
    m_cells += row.cells.size() + 8;
    if (m_cells > 2 * Findings::mostQueens)
        throw TooManyBoards();
    row.isAfterGap = std::exchange(m_isAfterGap, false) || row.isAfterGap;
    m_block.push_back(std::move(row));
}

// Gaps part the boards, unless they part every row.
void GridFinder::endBlock()
{
    if (m_block.empty())
        return;
    m_block.front().isAfterGap = false;
    const bool isSpacedOut =
        2 * std::ranges::count(m_block, true, &GridRow::isAfterGap) > std::ssize(m_block);
    for (auto first = m_block.begin(); first != m_block.end();) {
        const auto end =
            isSpacedOut ? m_block.end()
                        : std::ranges::find(first + 1, m_block.end(), true, &GridRow::isAfterGap);
        readGridBlock({first, end}, m_findings);
        first = end;
    }
    m_block.clear();
    m_cells = 0;
}

} // namespace nqueens
