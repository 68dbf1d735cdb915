#include "answers/gridrows.h"

#include <optional>
#include <utility>

namespace nqueens {
namespace {

using Kind = Token::Kind;
constexpr std::size_t mostCells = std::size_t{2} * maxSize * maxSize;

Cell cellOf(std::string_view text)
{
    return isQueenMark(text)                                      ? queenCell
           : text.size() == 1 && text[0] >= '0' && text[0] <= '9' ? numberCell(text[0] - '0')
                                                                  : signatureOf(text) | 1U << 31;
}

// A field is tokens with no space between them. Here it is one cell, such as "1.", "Q3" or "_Q_".
Cell cellOf(Tokens field)
{
    if (field.empty())
        return blankCell;
    if (std::ranges::any_of(field, isQueenMark, &Token::text))
        return queenCell;
    const Token &first = field.front();
    if (first.is(Kind::Number) && first.value >= -1 && first.value < 1000
        && (field.size() == 1 || (field.size() == 2 && field[1].is('.'))))
        return numberCell(first.value);
    return cellOf(textOf(field));
}

// A field such as "..Q." is a whole row.
std::optional<std::u32string> stripOf(Tokens field, int least)
{
    std::string_view text = textOf(field);
    if (std::ssize(text) < least || text.size() > 4 * mostCells || text.starts_with("0.0")
        || text.starts_with("1.0"))
        return std::nullopt;
    std::u32string cells;
    for (; !text.empty(); text.remove_prefix(firstCharacter(text).size()))
        cells += cellOf(firstCharacter(text));
    const std::size_t marks = distinctCells(cells);
    if (std::ssize(cells) < least || marks > 3 || marks == cells.size())
        return std::nullopt;
    return cells;
}

bool isInField(const Token &token)
{
    return token.is(Kind::Number) || token.is(Kind::Word) || token.is(Kind::Mark)
           || token.is(Kind::Noise);
}

Tokens fieldAt(Tokens tokens, std::size_t start)
{
    std::size_t end = start;
    while (end < tokens.size() && isInField(tokens[end])
           && (end == start || tokens[end].isAttached))
        ++end;
    return tokens.subspan(start, end - start);
}

// Most of a row is empty squares. Besides them it has a queen, and maybe labels and a border.
bool couldBeRow(const std::u32string &cells)
{
    if (cells.size() < 3 || cells.size() > mostCells)
        return false;
    const bool isPair =
        cells.size() == 3 && isNumber(cells[0]) && !isNumber(cells[1]) && isNumber(cells[2]);
    const std::size_t marks = distinctCells(cells);
    return !isPair && marks < cells.size() && marks <= 4 + cells.size() / 8;
}

// "| Q |   |   |". What stands outside the bars is a cell too, since a border may be missing.
std::optional<GridRow> readRuled(int line, Tokens tokens)
{
    if (std::ranges::count(tokens, Kind::Bar, &Token::kind) < 3)
        return std::nullopt;
    GridRow row{.line = line, .written = textOf(tokens)};
    std::size_t start = 0;
    for (std::size_t at = 0; at <= tokens.size(); ++at) {
        if (at < tokens.size() && !tokens[at].is(Kind::Bar))
            continue;
        const Tokens between = tokens.subspan(start, at - start);
        const bool isInside = start > 0 && at < tokens.size();
        // Then the bars only frame boards.
        if (isInside && lengthInCharacters(textOf(between)) > 3 && between.size() > 1)
            return std::nullopt;
        if (at > 0 || tokens[at].column > 0)
            row.cells += cellOf(between);
        start = at + 1;
    }
    return row;
}

// Cuts a line into rows at the brackets and quotes that hold more than one cell.
class RowSplitter
{
public:
    RowSplitter(int line, Tokens tokens) : m_line(line), m_tokens(tokens) {}

    std::vector<GridRow> split()
    {
        for (std::size_t at = 0; at < m_tokens.size();)
            at += read(at);
        endRow();
        return std::move(m_rows);
    }

private:
    // Returns how many tokens it took.
    std::size_t read(std::size_t at)
    {
        const Token &token = m_tokens[at];
        if (isInField(token)) {
            const Tokens field = fieldAt(m_tokens, at);
            const bool isLabel = field.back().is(':') || (field.size() == 1 && token.is('='));
            if (isLabel)
                m_fields.clear();
            else
                m_fields.push_back(field);
            return field.size();
        }
        if (const std::optional<Tokens> cell = wrappedCell(at)) {
            m_fields.push_back(*cell);
            return cell->size() + 2;
        }
        if (!token.is(Kind::Comma) && !token.is(Kind::Bar))
            endRow();
        if (token.is(Kind::Open) && at > 0 && m_tokens[at - 1].is(Kind::Open))
            m_isAfterGap = true;
        return 1;
    }

    // "[Q]", "[ ]" or "'.'".
    std::optional<Tokens> wrappedCell(std::size_t at) const
    {
        const Token &open = m_tokens[at];
        if (!open.is(Kind::Open) && !open.is(Kind::Quote))
            return std::nullopt;
        const Tokens field = fieldAt(m_tokens, at + 1);
        const std::size_t close = at + 1 + field.size();
        if (close == m_tokens.size()
            || !m_tokens[close].is(open.is(Kind::Open) ? Kind::Close : Kind::Quote))
            return std::nullopt;
        const bool isEmptyList = field.empty() && open.is(Kind::Open) && m_tokens[close].isAttached;
        const bool isBetweenRows = field.empty() && open.isAttached && isInField(m_tokens[at - 1]);
        return isEmptyList || isBetweenRows || stripOf(field, 3) ? std::nullopt
                                                                 : std::optional(field);
    }

    void endRow()
    {
        if (!m_fields.empty() && !addStrips()) {
            GridRow row{.line = m_line, .hasWideGap = hasWideGap()};
            for (const Tokens field : m_fields)
                row.cells += cellOf(field);
            add(std::move(row));
        }
        m_fields.clear();
    }

    // ".Q.. ...Q Q... ..Q." is a board, and ".Q..   ..Q." a row of two. Short labels may be there.
    bool addStrips()
    {
        std::vector<std::u32string> strips;
        for (const Tokens field : m_fields) {
            if (auto strip = stripOf(field, m_fields.size() == 1 ? 3 : 4))
                strips.push_back(std::move(*strip));
            else if (lengthInCharacters(textOf(field)) > 3)
                return false;
        }
        if (strips.empty() || m_fields.size() > strips.size() + 2)
            return false;
        const bool isWide = hasWideGap();
        if (strips.size() % strips.front().size() != 0 || isWide) {
            for (std::size_t at = 1; at < strips.size(); ++at)
                strips.front() += strips[at];
            strips.resize(1);
        }
        for (std::u32string &strip : strips)
            add({.line = m_line, .cells = std::move(strip), .isTight = true, .hasWideGap = isWide});
        return true;
    }

    bool hasWideGap() const
    {
        const auto isWide = [](Tokens left, Tokens right) {
            return !left.empty() && !right.empty()
                   && right.front().column - left.front().column
                          > lengthInCharacters(textOf(left)) + 2;
        };
        return std::ranges::adjacent_find(m_fields, isWide) != m_fields.end();
    }

    void add(GridRow row)
    {
        if (!couldBeRow(row.cells))
            return;
        // An empty field stands between its brackets or quotes.
        const Token *first = m_fields.front().data();
        const Token *end = m_fields.back().data() + m_fields.back().size();
        row.written = spanning(first->text, (end == first ? end : end - 1)->text);
        row.labelBytes = static_cast<int>(row.written.data() - m_tokens.front().text.data());
        row.isAfterGap = std::exchange(m_isAfterGap, false);
        m_rows.push_back(std::move(row));
    }

    int m_line;
    Tokens m_tokens;
    std::vector<Tokens> m_fields;
    std::vector<GridRow> m_rows;
    bool m_isAfterGap = false;
};

} // namespace

std::vector<GridRow> readGridRows(int line, Tokens tokens)
{
    if (std::optional<GridRow> row = readRuled(line, tokens))
        return couldBeRow(row->cells) ? std::vector{std::move(*row)} : std::vector<GridRow>();
    return RowSplitter(line, tokens).split();
}

bool isBorder(Tokens tokens)
{
    const auto isBoxDrawing = [](const Token &token) {
        return token.is(Kind::Mark)
               && (token.text.starts_with("\xE2\x94") || token.text.starts_with("\xE2\x95"));
    };
    const auto isLineArt = [&](const Token &token) {
        return token.is('+') || token.is('-') || token.is('=') || token.is(':')
               || token.is(Kind::Bar) || isBoxDrawing(token);
    };
    if (tokens.size() < 3 || !std::ranges::all_of(tokens, isLineArt))
        return false;
    const auto isRuleInBars = tokens.front().is(Kind::Bar)
                              && std::ranges::count(tokens, Kind::Bar, &Token::kind) > 2
                              && textOf(tokens).find("--") != std::string_view::npos;
    return isRuleInBars || textOf(tokens).find("-+-") != std::string_view::npos
           || std::ranges::any_of(tokens, isBoxDrawing)
           || (tokens.front().is('+') && tokens.back().is('+'));
}

std::size_t distinctCells(std::u32string cells)
{
    std::ranges::sort(cells);
    return std::unique(cells.begin(), cells.end()) - cells.begin();
}

Cell commonestCell(std::u32string cells)
{
    std::ranges::sort(cells);
    std::pair<std::ptrdiff_t, Cell> best;
    for (auto first = cells.begin(); first != cells.end();) {
        const auto end = std::upper_bound(first, cells.end(), *first);
        best = std::max(best, {end - first, *first});
        first = end;
    }
    return best.second;
}

} // namespace nqueens
