#include "answers/margins.h"

#include <set>

namespace nqueens {
namespace {

using Kind = Token::Kind;
using namespace std::string_view_literals;

constexpr std::array axisWords{"row"sv,     "rows"sv,  "col"sv,     "cols"sv,   "column"sv,
                               "columns"sv, "index"sv, "queen"sv,   "queens"sv, "zeile"sv,
                               "spalte"sv,  "fila"sv,  "columna"sv, "ligne"sv,  "colonne"sv};
constexpr std::array testWords{"false"sv,   "invalid"sv,   "assert"sv, "test"sv,
                               "testing"sv, "try"sv,       "trying"sv, "checking"sv,
                               "attempt"sv, "candidate"sv, "not"sv,    "example"sv};
constexpr std::array cutWords{"truncated"sv, "omitted"sv};

bool isAmong(const Token &word, std::span<const std::string_view> words)
{
    return std::ranges::any_of(words, [&](std::string_view lower) {
        return std::ranges::equal(word.text, lower, {}, [](char byte) { return byte | ' '; });
    });
}

Caption captionOf(Tokens tokens)
{
    if (textOf(tokens).find("e.g.") != std::string_view::npos)
        return Caption::Test;
    Caption caption = Caption::None;
    for (const Token &token : tokens) {
        if (token.is(Kind::Word))
            caption = std::max(caption, isAmong(token, testWords) ? Caption::Test
                                        : isAmong(token, axisWords) || token.text.size() == 1
                                            ? Caption::Axis
                                            : Caption::Other);
    }
    return caption;
}

bool couldFollowBoard(Tokens tokens, std::size_t at)
{
    if (at == 0)
        return true;
    const Token &before = tokens[at - 1];
    return before.is(Kind::Comma) || before.is(Kind::Open) || before.is(Kind::Close)
           || (at > 1 && before.is(Kind::Number) && tokens[at - 2].is(Kind::Number));
}

// Dots in the place of boards, unlike those of "Solving..." or "...Q".
bool hasEllipsis(Tokens tokens)
{
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        const Token &token = tokens[at];
        if (token.is(Kind::Word) && isAmong(token, cutWords))
            return true;
        if (token.kind != Kind::Mark || !couldFollowBoard(tokens, at))
            continue;
        std::size_t end = at + 1;
        while (end < tokens.size() && tokens[end].isAttached && !tokens[end].is(Kind::Comma)
               && !tokens[end].is(Kind::Close) && !tokens[end].is(Kind::Open)
               && !(tokens[end].is(Kind::Word) && tokens[end].text.size() > 2))
            ++end;
        const std::string_view dots = textOf(tokens.subspan(at, end - at));
        if (dots == "..." || dots == ".." || dots == "…" || dots == "⋮")
            return true;
    }
    return false;
}

bool isRightIn(const Answers &answers, const WrittenBoard &board)
{
    return board.isSolution && board.size == answers.size;
}

} // namespace

void Margins::read(const Line &line)
{
    const Tokens tokens = line.tokens;
    m_isAbridged = m_isAbridged || hasEllipsis(tokens);
    if (line.number < std::ssize(m_notes))
        return;
    const Caption caption = captionOf(tokens);
    m_notes.push_back({caption, tokens.empty(), !tokens.empty() && tokens.front().column > 0,
                       caption <= Caption::Axis && labelOf(tokens).words == 0
                           && std::ranges::any_of(tokens, isQueenMark, &Token::text)});

    const auto number = std::ranges::find(tokens, Kind::Number, &Token::kind);
    if (caption == Caption::None || number == tokens.end()
        || (number + 1 != tokens.end() && !number[1].is(Kind::Mark)))
        return;
    if (const Label label = labelOf({tokens.begin(), number}); label.namesAnswer)
        m_headings.push_back({line.number, number->value, label.words});
}

void Margins::annotate(Answers &answers)
{
    answers.isAbridged = m_isAbridged;
    for (WrittenBoard &board : answers.boards) {
        if (board.line == board.lastLine && board.form != AnswerForm::Grids)
            board.caption = m_notes[board.line].caption;
        board.isSetOff = !m_notes[board.line].isIndented && board.lastLine + 1 < std::ssize(m_notes)
                         && m_notes[board.lastLine + 1].isBlank;
        if (board.size == 1
            || (board.certainty == Certainty::Faint && !areSolution(board.queens, board.size)))
            continue;
        for (int line = board.line; line <= board.lastLine; ++line)
            m_notes[line].hasStrayQueen = false;
    }
}

void Margins::addUnread(Answers &answers) const
{
    if (std::ranges::none_of(answers.boards,
                             [&](const WrittenBoard &board) { return isRightIn(answers, board); }))
        return;
    std::vector<int> lines = emptyHeadings(answers);
    if (const std::optional<int> line = strayQueens(); line && lines.empty())
        lines.push_back(*line);
    for (const int line : lines) {
        answers.boards.insert(
            std::ranges::upper_bound(answers.boards, line, {}, &WrittenBoard::line),
            {.line = line, .lastLine = line, .isUnread = true, .role = Role::Doubtful});
    }
}

// The first and the last that have no board under them, though others of their words have.
std::vector<int> Margins::emptyHeadings(const Answers &answers) const
{
    std::set<Signature> overRight;
    std::set<std::pair<Signature, int>> filled;
    auto board = answers.boards.begin();
    for (std::size_t at = 0; at < m_headings.size(); ++at) {
        const Heading &heading = m_headings[at];
        const bool isLast = at + 1 == m_headings.size();
        for (; board != answers.boards.end() && (isLast || board->line < m_headings[at + 1].line);
             ++board) {
            // Then the words stand under their boards.
            if (board->lastLine < heading.line && isRightIn(answers, *board))
                return {};
            if (board->lastLine < heading.line)
                continue;
            filled.insert({heading.words, heading.number});
            if (isRightIn(answers, *board))
                overRight.insert(heading.words);
        }
    }
    std::vector<int> lines;
    for (const Heading &heading : m_headings) {
        if (overRight.contains(heading.words)
            && !filled.contains({heading.words, heading.number})) {
            lines.resize(std::min<std::size_t>(lines.size(), 1));
            lines.push_back(heading.line);
        }
    }
    return lines;
}

// Where two lines close together have them.
std::optional<int> Margins::strayQueens() const
{
    for (std::size_t line = 1; line + 1 < m_notes.size(); ++line) {
        if (m_notes[line].hasStrayQueen
            && (m_notes[line + 1].hasStrayQueen
                || (line + 2 < m_notes.size() && m_notes[line + 2].hasStrayQueen)))
            return static_cast<int>(line);
    }
    return std::nullopt;
}

} // namespace nqueens
