#include "answers/gridfinder.h"

#include "answers/gridblock.h"

#include <cstdlib>
#include <utility>

namespace nqueens {
namespace {

using Kind = Token::Kind;

bool has(const GridRow &row, Cell cell)
{
    return row.cells.find(cell) != std::u32string::npos;
}

bool isUniform(const GridRow &row)
{
    return row.cells.find_first_not_of(row.cells.front()) == std::u32string::npos;
}

bool isAllQueens(const GridRow &row)
{
    return isUniform(row) && has(row, queenCell);
}

Signature punctuationOf(Tokens tokens)
{

    Signature kinds = 0;
    for (const Kind kind : {Kind::Open, Kind::Quote, Kind::Comma, Kind::Bar})
        kinds = 2 * kinds + (std::ranges::find(tokens, kind, &Token::kind) != tokens.end() ? 1 : 0);
    return kinds;
}

} // namespace

void GridFinder::read(const Line &line)
{
    if (line.tokens.empty() || isBorder(line.tokens)) {
        m_isAfterGap = true;
        if (line.tokens.empty() && ++m_blankLines > 1)
            endBlock();
        return;
    }
    m_blankLines = 0;
    std::vector<GridRow> rows = readGridRows(line.number, line.tokens);
    if (rows.empty()) {
        // The smallest board is a queen and nothing else.
        if (std::ranges::all_of(line.tokens,
                                [](const Token &token) {
                                    return token.is('Q') || token.is('[') || token.is(']')
                                           || token.is('"');
                                })
            && std::ranges::count(line.tokens, "Q", &Token::text) == 1)
            m_findings.add({.form = AnswerForm::Grids,
                            .size = 1,
                            .written = textOf(line.tokens),
                            .queens = {{0, 0}}});
        endBlock();
        return;
    }
    // A line of one character that is no row of the block is a rule.
    if (rows.size() == 1 && rows[0].isTight && isUniform(rows[0]) && !m_block.empty()
        && !isUniform(m_block.back()) && !continuesBlock(rows[0])) {
        m_isAfterGap = true;
        return;
    }
    const Signature punctuation = punctuationOf(line.tokens);
    for (GridRow &row : rows) {
        row.punctuation = punctuation;
        add(std::move(row));
    }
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
           && (has(last, commonestCell(row.cells)) || (has(last, queenCell) && has(row, queenCell))
               || isAllQueens(row) || isAllQueens(last));
}

void GridFinder::add(GridRow row)
{
    if (!continuesBlock(row))
        endBlock();
    m_cells += row.cells.size() + 16;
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
