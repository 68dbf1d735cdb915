#include "answers/listfinder.h"

#include "answers/numbering.h"

namespace nqueens {
namespace {

using Kind = Token::Kind;
constexpr int unplaced = -1;
constexpr Signature lineFeed = signatureOf("\n");

// What parts an entry from the one before it. Spaces only pad, so they do not count.
Signature jointBefore(Tokens tokens, std::size_t at)
{
    if (at == 0)
        return lineFeed;
    const Token &before = tokens[at - 1];
    if (!before.is(Kind::Number) && !before.is(Kind::Word))
        return signatureOf(before.text);
    return textOf(tokens.subspan(at - 1, 2)).find('\t') != std::string_view::npos
               ? signatureOf("\t")
               : 0;
}

void append(WrittenBoard &list, const Token &entry)
{
    if (list.queens.size() > Findings::mostQueens)
        throw TooManyBoards();
    list.written = spanning(list.queens.empty() ? entry.text : list.written, entry.text);
    list.queens.push_back({list.size++, entry.is(Kind::Number) ? entry.value : unplaced});
}

} // namespace

void ListFinder::read(const Line &line)
{
    const Tokens tokens = line.tokens;
    readLoneNumber(tokens);
    for (std::size_t at = 0; at < tokens.size(); ++at)
        readToken(tokens, at);
    if (!line.goesOn)
        end();
}

void ListFinder::readToken(Tokens tokens, std::size_t at)
{
    const Token &token = tokens[at];
    const bool isInRun = !m_run.queens.empty();
    if (token.is(Kind::Number)) {
        readDigits(tokens, at);
        if (isInRun && startsAnother(tokens, at))
            end();
        if (!isLabelNumber(tokens, at))
            add(tokens, at);
    } else if (isStray(tokens, at)) {
        add(tokens, at);
    } else if (token.is(Kind::Open)) {
        end();
        m_bracket = token.text.front();
        m_isIndex = token.isAttached && tokens[at - 1].is(Kind::Word);
        m_run.written = token.text;
    } else if (token.is(Kind::Close)) {
        // "[ ]" is an empty square.
        end(m_bracket != 0 && (isInRun || token.isAttached));
    } else if (token.is(Kind::Word) || token.is(Kind::Mark) || token.is(Kind::Noise)) {
        const bool isFloatingPoint = token.is('.') && token.isAttached && m_bracket != 0;
        if (!isInRun || !(token.is('-') || token.is('&') || isFloatingPoint))
            end();
    }
}

// The last number of "2 4 1 3  2:" or of "2 4 1 3 -> 0" is no column.
bool ListFinder::startsAnother(Tokens tokens, std::size_t at) const
{
    const bool isLabel =
        at + 2 < tokens.size() && tokens[at + 1].is(':') && tokens[at + 2].is(Kind::Number);
    const bool isParted = at > 0 && m_run.style == 0 && m_bracket == 0
                          && (tokens[at - 1].is(Kind::Comma) || tokens[at - 1].is(Kind::Bar));
    return m_run.queens.size() >= 4 && (isLabel || isParted);
}

// "3:", "3.", "3)", "3 =" and "#3" number a board, and are no part of it.
bool ListFinder::isLabelNumber(Tokens tokens, std::size_t at) const
{
    if (!m_run.queens.empty() || at + 2 >= tokens.size())
        return false;
    const Token &next = tokens[at + 1];
    return (at > 0 && tokens[at].isAttached && tokens[at - 1].is('#')) || next.is(':')
           || next.is('=') || (m_bracket == 0 && (next.is('.') || next.is(')')));
}

// An entry that is no number keeps its place, so that its list is not taken for noise.
bool ListFinder::isStray(Tokens tokens, std::size_t at) const
{
    const Token &token = tokens[at];
    if (!token.is(Kind::Word) && !token.is(Kind::Mark))
        return false;
    const bool hasNext = at + 1 < tokens.size();
    if (isPlaceholder(token))
        return m_bracket != 0 || !m_run.queens.empty()
               || (token.is(Kind::Word) && hasNext && tokens[at + 1].is(Kind::Number));
    return m_bracket != 0 && at > 0 && hasNext
           && (tokens[at - 1].is(',') || tokens[at - 1].is(Kind::Open))
           && (tokens[at + 1].is(',') || tokens[at + 1].is(Kind::Close));
}

void ListFinder::add(Tokens tokens, std::size_t at)
{
    if (m_run.size == 1)
        m_run.style = jointBefore(tokens, at);
    append(m_run, tokens[at]);
    m_words += tokens[at].is(Kind::Number) || isPlaceholder(tokens[at]) ? 0 : 1;
}

void ListFinder::end(bool isBracketed)
{
    const bool isShortList = isBracketed && m_bracket == '[' && !m_isIndex;
    if ((m_run.size > 3 || m_run.size == m_size || isShortList) && 2 * m_words <= m_run.size) {
        m_run.isBracketed = isBracketed;
        m_run.isUnclear = m_words > 0;
        if (isBracketed)
            m_run.style = signatureOf({&m_bracket, 1}, m_run.style);
        m_findings.add(m_run);
    }
    m_run.queens.clear();
    m_run.size = 0;
    m_run.style = 0;
    m_words = 0;
    m_bracket = 0;
}

// "2413" is a board, and "14200" a total.
void ListFinder::readDigits(Tokens tokens, std::size_t at)
{
    const std::string_view digits = tokens[at].text;
    const auto size = static_cast<int>(digits.size());
    const bool hasUnit = at + 1 < tokens.size() && tokens[at + 1].is(Kind::Word);
    if (size < 4 || size > 10 || size != m_size.value_or(size) || hasUnit)
        return;
    WrittenBoard board{.form = AnswerForm::Digits,
                       .size = size,
                       .style = signatureOf("digits"),
                       .written = digits};
    for (const char digit : digits)
        board.queens.push_back({static_cast<int>(board.queens.size()), digit - '0'});
    if (isPermutation(board.queens))
        m_findings.add(std::move(board));
    else if (std::ranges::max(board.queens, {}, &Square::column).column <= size)
        m_findings.addIfLikeOthers(std::move(board));
}

// Each number has a line of its own, and the same words around it.
void ListFinder::readLoneNumber(Tokens tokens)
{
    const auto number = std::ranges::find(tokens, Kind::Number, &Token::kind);
    const bool isLone =
        std::ranges::count(tokens, Kind::Number, &Token::kind) == 1 && number->value < 1000;
    Signature style = lineFeed;
    for (const Token &token : isLone ? tokens : Tokens())
        style = token.is(Kind::Number) ? style : signatureOf(token.text, style);
    if (!isLone || style != m_column.style)
        endColumn();
    m_column.style = style;
    if (isLone)
        append(m_column, *number);
}

void ListFinder::endColumn()
{

    if (m_column.size > 3 && m_column.style == lineFeed)
        m_findings.add(m_column);
    else if (m_column.size > 3)
        m_findings.addIfSolution(m_column);
    m_column.queens.clear();
    m_column.size = 0;
}

} // namespace nqueens
