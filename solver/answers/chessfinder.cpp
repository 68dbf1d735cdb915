#include "answers/chessfinder.h"

#include <cstdlib>

namespace nqueens {
namespace {

using Kind = Token::Kind;

// The name whose rank is the token at this place: "b4", and also "b 4", "b-4" or "('b', 4)".
Tokens nameEndingAt(Tokens tokens, std::size_t at)
{
    // A larger board would need a longer line.
    const auto most = std::max<std::ptrdiff_t>(maxSize, std::ssize(tokens) / 2);
    if (at == 0 || !tokens[at].is(Kind::Number) || tokens[at].value > most)
        return {};
    std::size_t word = at - 1;
    while (word > 0 && at - word < 3
           && (tokens[word].is(Kind::Quote) || tokens[word].is(',') || tokens[word].is('-')
               || tokens[word].is(':')))
        --word;
    const bool isJoined = word == at - 1 && tokens[at].isAttached;
    const bool isInNumber = tokens[word].isAttached && tokens[word - 1].is(Kind::Number);
    if (!tokens[word].is(Kind::Word) || isInNumber || (!isJoined && tokens[word].text.size() > 1))
        return {};
    return fileOf(tokens[word].text).value_or(most) < most ? tokens.subspan(word, at + 1 - word)
                                                           : Tokens();
}

bool isComplete(const WrittenBoard &board)
{
    const auto size = std::ssize(board.queens);
    return size >= 4 && std::ranges::all_of(board.queens, [&](Square queen) {
               return queen.row <= size && queen.column < size;
           });
}

bool isOneFile(const WrittenBoard &board)
{
    return std::ranges::all_of(
        board.queens, [&](Square queen) { return queen.column == board.queens.front().column; });
}

int countSquares(Tokens tokens)
{
    int squares = 0;
    for (std::size_t at = 0; at < tokens.size(); ++at)
        squares += nameEndingAt(tokens, at).empty() ? 0 : 1;
    return squares;
}

// A board ends where its first file comes again, or its first rank if it goes by ranks.
bool startsAnother(const WrittenBoard &board, Square next, bool startsLine)
{
    const auto size = std::ssize(board.queens);
    if (size <= 2 || isOneFile(board))
        return false;
    const Square first = board.queens.front();
    return next.column == first.column
               ? startsLine || isComplete(board)
               : next.row == first.row && next.column < size && isComplete(board);
}

bool isQueens(const Token &token)
{
    return token.is(Kind::Word) && token.text.find_first_not_of("Qq") == std::string_view::npos;
}

} // namespace

std::optional<int> fileOf(std::string_view word)
{
    word.remove_prefix(word.front() == 'Q' ? 1 : 0);
    if (word.empty() || word.size() > 5 || (word.front() & 0x80) != 0)
        return std::nullopt;
    int file = 0;
    for (const char letter : word)
        file = 26 * file + (letter & 0x1F);
    return file - 1;
}

void ChessFinder::read(const Line &line)
{
    const Tokens tokens = line.tokens;
    if (!m_board.queens.empty() && countSquares(tokens) > 1)
        endBoard();
    int squares = 0;
    std::size_t fenStart = 0;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        const Token &token = tokens[at];
        const bool couldBeFen = token.is('/') || token.is(Kind::Number) || isQueens(token);
        if (!couldBeFen || !token.isAttached) {
            readFen(tokens.subspan(fenStart, at - fenStart));
            fenStart = couldBeFen ? at : at + 1;
        }
        if (const Tokens name = nameEndingAt(tokens, at); !name.empty()) {
            const Square square{token.value, fileOf(name.front().text).value_or(0)};
            if (startsAnother(m_board, square, squares++ == 0))
                endBoard();
            add(name, square);
        } else if (token.is(']') && squares > 1 && at >= 2 && !tokens[at - 2].is(',')) {
            endBoard();
        }
    }
    readFen(tokens.subspan(fenStart));
    if (squares != 1 || m_board.queens.size() > maxSize)
        endBoard();
}

void ChessFinder::add(Tokens name, Square square)
{
    // "N: 4" and "4 x 4" give the size, if the squares after them are spelled like b4.
    const bool isJoined = name.size() == 2 && name.back().isAttached;
    if (m_couldBeSize && m_board.queens.size() == 1 && isJoined && square.row < 10)
        m_board.queens.clear();
    m_couldBeSize = !isJoined && (square.column == fileOf("n") || square.column == fileOf("x"));
    m_board.written =
        spanning(m_board.queens.empty() ? textOf(name) : m_board.written, textOf(name));
    m_board.queens.push_back(square);
}

void ChessFinder::endBoard()
{
    const auto size = static_cast<int>(m_board.queens.size());
    int farOff = 0;
    for (Square &queen : m_board.queens) {
        farOff += queen.column > size || queen.row < 1 || queen.row > size + 1 ? 1 : 0;
        queen.row = size - queen.row;
    }
    if (size > 3 ? farOff <= 1 : areSolution(m_board.queens)) {
        m_board.form = AnswerForm::Chess;
        m_board.size = size;
        m_board.style = signatureOf("chess");
        // "x1 x2 x3 x4" are names.
        m_board.isUnclear = size > 1 && isOneFile(m_board);
        m_findings.add(m_board);
    }
    m_board.queens.clear();
}

void ChessFinder::readFen(Tokens word)
{
    if (word.size() < 5)
        return;
    WrittenBoard board{
        .form = AnswerForm::Fen, .style = signatureOf("fen"), .written = textOf(word)};
    std::vector<int> widths{0};
    for (const Token &token : word) {
        if (token.is('/'))
            widths.push_back(0);
        else if (token.is(Kind::Number))
            widths.back() = std::min(widths.back() + std::max(token.value, 0), 100'000'000);
        else
            for (std::size_t queen = 0; queen < std::min<std::size_t>(token.text.size(), 99);
                 ++queen)
                board.queens.push_back({static_cast<int>(widths.size()) - 1, widths.back()++});
    }
    board.size = static_cast<int>(widths.size());
    board.isUnclear = std::ranges::count(widths, board.size) != board.size;
    if (board.size >= 3 && !board.queens.empty())
        m_findings.add(std::move(board));
}

} // namespace nqueens
