#include "notation/recognisers.h"

#include <array>
#include <cmath>
#include <span>
#include <utility>

namespace nqueens {
namespace {

using Kind = Token::Kind;

// Every usual mark becomes one letter; 0 for any other character.
char cellOf(std::string_view character)
{
    if (character.size() == 1) {
        constexpr std::string_view plain = ".-_*#@+~01QXO";
        const char byte = character[0];
        const char upper =
            byte == 'q' || byte == 'x' || byte == 'o' ? static_cast<char>(byte - 'a' + 'A') : byte;
        return plain.find(upper) != std::string_view::npos ? upper : '\0';
    }
    constexpr std::array<std::pair<std::string_view, char>, 14> wide{{{"♛", 'Q'},
                                                                      {"♕", 'Q'},
                                                                      {"👑", 'Q'},
                                                                      {"·", '.'},
                                                                      {"•", '*'},
                                                                      {"–", '-'},
                                                                      {"—", '-'},
                                                                      {"×", 'X'},
                                                                      {"□", 'w'},
                                                                      {"⬜", 'w'},
                                                                      {"░", 'w'},
                                                                      {"■", 'b'},
                                                                      {"⬛", 'b'},
                                                                      {"█", 'b'}}};
    const auto found =
        std::ranges::find(wide, character, [](const auto &entry) { return entry.first; });
    return found != wide.end() ? found->second : '\0';
}

// The marks of a token, or nothing if it has anything else in it.
std::string cellsOf(const Token &token)
{
    if (token.is(Kind::Noise))
        return {};
    if (token.is(Kind::Mark))
        return cellOf(token.text) != '\0' ? std::string(1, cellOf(token.text)) : std::string();
    if (token.text == "True" || token.text == "true")
        return "1";
    if (token.text == "False" || token.text == "false")
        return "0";
    std::string cells;
    const std::size_t end = std::min(token.text.size(), token.text.find('.'));
    for (std::size_t at = 0; at < end && !cells.ends_with('\0'); ++at)
        cells += cellOf(token.text.substr(at, 1));
    return cells.ends_with('\0') ? std::string() : cells;
}

bool isRule(const Token &token)
{
    return token.is(Kind::Separator) && token.text != "," && token.text != ";"
           && token.text != "->";
}

// A line such as +---+---+ or ├───┼───┤.
bool isBorder(const Tokens &tokens)
{
    const auto isLineArt = [](const Token &token) {
        return token.text == "+" || token.text == "-" || token.text == "=" || isRule(token)
               || token.text.starts_with("\xE2\x94") || token.text.starts_with("\xE2\x95");
    };
    return !tokens.empty() && std::ranges::all_of(tokens, isLineArt)
           && std::ranges::any_of(
               tokens, [](const Token &token) { return token.text != "-" && !isRule(token); });
}

// Without the row's own number, at either end.
std::span<const Token> withoutLabels(const Tokens &tokens)
{
    std::span<const Token> rest = tokens;
    const bool hasMarks = std::ranges::any_of(tokens, [](const Token &token) {
        return !token.is(Kind::Number) && !cellsOf(token).empty();
    });
    if (rest.size() < 3 || !rest.front().is(Kind::Number)
        || !(rest[1].text == ":" || (hasMarks && (!rest[1].isAttached || isRule(rest[1])))))
        return rest;
    rest = rest.subspan(rest[1].text == ":" ? 2 : 1);
    return hasMarks && rest.back().text == tokens.front().text ? rest.first(rest.size() - 1) : rest;
}

// Splits a line into rows: at brackets and quotes that hold more than one cell, and at the spaces
// of ".Q.. ...Q Q... ..Q.". An empty row stands for anything that parts two boards.
class RowSplitter
{
public:
    std::vector<std::string> split(std::span<const Token> tokens)
    {
        const bool isRuled = std::ranges::count_if(tokens, isRule) > 2;
        for (const Token &token : tokens) {
            read(token, isRuled);
            m_previous = &token;
        }
        endRow();
        if (tokens.empty())
            m_rows.emplace_back();
        return m_rows;
    }

private:
    bool follows(Kind kind) const { return m_previous != nullptr && m_previous->is(kind); }

    void read(const Token &token, bool isRuled)
    {
        if (token.is(Kind::Open) || (m_isText && (token.text == ":" || token.text == "="))) {
            if (m_isText)
                endRow();
            m_opened = m_bracketed = m_cells.size();
        } else if (token.is(Kind::Close)) {
            if (follows(Kind::Open) && !token.isAttached)
                m_cells += '.';
            if (m_cells.empty())
                m_rows.emplace_back();
            else if (m_cells.size() != m_bracketed + 1)
                endRow();
        } else if (token.is(Kind::Quote)) {
            if (m_cells.size() > m_opened + 1)
                endRow();
            m_opened = m_cells.size();
        } else if (token.is(Kind::Separator)) {
            if (isRuled && isRule(token) && m_previous != nullptr && isRule(*m_previous))
                m_cells += '.';
        } else {
            const std::string marks = cellsOf(token);
            m_isText = m_isText || marks.empty();
            if (!isRuled && !m_cells.empty() && (!token.isAttached || follows(Kind::Separator)))
                m_gaps.push_back(m_cells.size());
            m_cells += marks;
        }
    }

    void endRow()
    {
        const std::size_t width = m_gaps.empty() ? 0 : m_gaps.front();
        const bool isSeveral = width > 2 && m_cells.size() == width * (m_gaps.size() + 1)
                               && m_gaps.back() == m_cells.size() - width;
        const std::size_t stride = isSeveral ? width : m_cells.size();
        for (std::size_t at = 0; at < m_cells.size() && !m_isText; at += stride)
            m_rows.push_back(m_cells.substr(at, stride));
        if (std::exchange(m_isText, false))
            m_rows.emplace_back();
        m_cells.clear();
        m_gaps.clear();
        m_opened = m_bracketed = 0;
    }

    std::vector<std::string> m_rows;
    std::string m_cells;
    std::vector<std::size_t> m_gaps;
    std::size_t m_opened = 0;
    std::size_t m_bracketed = 0;
    bool m_isText = false;
    const Token *m_previous = nullptr;
};

} // namespace

void GridRecogniser::read(int line, const Tokens &tokens)
{
    if (isBorder(tokens))
        return;
    for (std::string &cells : RowSplitter().split(withoutLabels(tokens))) {
        if (cells.empty())
            m_isAfterBreak = true;
        else
            m_rows.push_back({line, std::exchange(m_isAfterBreak, false), std::move(cells)});
    }
}

// Q if there is one. Otherwise the mark that most often stands alone in a row.
char GridRecogniser::queenMark() const
{
    Vote vote;
    for (const Row &row : m_rows) {
        if (row.cells.find('Q') != std::string::npos)
            return 'Q';
        for (const char mark : std::string_view("1X*#O@b+")) {
            const auto count = static_cast<std::size_t>(std::ranges::count(row.cells, mark));
            if (row.cells.size() > 2 && count > 0
                && (count == 1 || count * count <= row.cells.size()))
                vote.add(mark);
        }
    }
    return static_cast<char>(vote.winner());
}

Answers GridRecogniser::grids(SizeHint hint) const
{
    const char queen = queenMark();
    // A row with a board's worth of cells and several queens is a whole board on one line.
    const auto sideOf = [&](const Row &row) {
        const auto length = static_cast<int>(row.cells.size());
        const auto root = static_cast<int>(std::lround(std::sqrt(length)));
        const bool isWhole =
            root >= 3 && root * root == length
            && (hint.size ? root == hint.size
                          : length > maxSize || std::ranges::count(row.cells, queen) >= root - 1);
        return isWhole ? root : length;
    };
    Vote widths;
    std::string marks;
    for (const Row &row : m_rows) {
        if (row.cells.find(queen) == std::string::npos || sideOf(row) < hint.least())
            continue;
        widths.add(sideOf(row));
        for (const char mark : row.cells)
            marks += marks.find(mark) == std::string::npos ? std::string(1, mark) : "";
    }
    Answers answers{AnswerForm::Grids, hint.size.value_or(widths.winner())};
    const int size = answers.size;
    if (widths.winner() == 0)
        return answers;

    int filled = size; // rows of the board being read
    bool isDoubleSpaced = true;
    const auto endBoard = [&] {
        if (filled < size)
            answers.boards.back().isMisshapen = true;
        filled = size;
    };
    const auto addRow = [&](int line, std::string_view cells) {
        if (filled == size) {
            answers.boards.push_back({line});
            filled = 0;
        }
        WrittenBoard &board = answers.boards.back();
        board.isMisshapen = board.isMisshapen || std::ssize(cells) != size;
        for (std::size_t column = cells.find(queen); column != std::string_view::npos;
             column = cells.find(queen, column + 1))
            board.queens.push_back({filled, static_cast<int>(column)});
        ++filled;
    };
    std::vector<const Row *> rows;
    for (const Row &row : m_rows) {
        // Without a queen, it is a row only if it looks like the others; else it is a dividing
        // line.
        const bool hasQueen = row.cells.find(queen) != std::string::npos;
        if (hasQueen
                ? sideOf(row) >= hint.least()
                : sideOf(row) == size && row.cells.find_first_not_of(marks) == std::string::npos) {
            rows.push_back(&row);
            isDoubleSpaced = isDoubleSpaced && row.startsBoard;
        }
    }
    for (const Row *row : rows) {
        const int side = sideOf(*row);
        if ((row->startsBoard && !isDoubleSpaced) || side != std::ssize(row->cells))
            endBoard();
        // Right under a full board, dashes are a dividing line, and other marks are a row too many.
        if (filled == size && !row->startsBoard && !answers.boards.empty()
            && row->cells.find(queen) == std::string::npos && side == std::ssize(row->cells)) {
            answers.boards.back().isMisshapen =
                answers.boards.back().isMisshapen || row->cells.front() != '-';
            continue;
        }
        for (std::size_t at = 0; at < row->cells.size(); at += side)
            addRow(row->line, std::string_view(row->cells).substr(at, side));
    }
    endBoard();
    // A lone line of dashes or dots between boards is decoration.
    std::erase_if(answers.boards, [](const WrittenBoard &board) {
        return board.isMisshapen && board.queens.empty();
    });
    return answers;
}

} // namespace nqueens
