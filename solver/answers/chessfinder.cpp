#include "answers/chessfinder.h"

#include "notation/squares.h"

#include <cstdlib>

namespace nqueens {
namespace {

using Kind = Token::Kind;

// The file of "b" or "Qb", if a board can have it.
std::optional<int> fileOf(std::string_view word)
{
    // A capital Q alone names a queen, as in Q1 = 2.
    if (word == "Q")
        return std::nullopt;
    if (word.front() == 'Q')
        word.remove_prefix(1);
    const std::optional<Square> square =
        word.size() <= 2 ? parseSquare(std::string(word) + '1', 1, 1) : std::nullopt;
    return square && square->column < maxSize ? std::optional(square->column) : std::nullopt;
}

// The square whose rank is the token at this place: "b4", and also "b 4", "b-4" or "('b', 4)".
std::optional<Square> squareEndingAt(Tokens tokens, std::size_t at)
{
    if (at == 0 || !tokens[at].is(Kind::Number) || tokens[at].value > maxSize)
        return std::nullopt;
    std::size_t word = at - 1;
    while (word > 0 && at - word < 3
           && (tokens[word].is(Kind::Quote) || tokens[word].is(',') || tokens[word].is('-')
               || tokens[word].is(':')))
        --word;
    const bool isJoined = word == at - 1 && tokens[at].isAttached;
    const bool isInNumber = tokens[word].isAttached && tokens[word - 1].is(Kind::Number);
    if (!tokens[word].is(Kind::Word) || isInNumber || (!isJoined && tokens[word].text.size() > 1))
        return std::nullopt;
    const std::optional<int> file = fileOf(tokens[word].text);
    return file ? std::optional(Square{tokens[at].value, *file}) : std::nullopt;
}

bool isComplete(const WrittenBoard &board)
{
    const auto size = std::ssize(board.queens);
    return size >= 4 && size <= maxSize && std::ranges::all_of(board.queens, [&](Square queen) {
               return queen.row <= size && queen.column < size;
           });
}

bool isOneFile(const WrittenBoard &board)
{
    return std::ranges::count(board.queens, board.queens.front().column, &Square::column)
           == std::ssize(board.queens);
}

int countSquares(Tokens tokens)
{
    int squares = 0;
    for (std::size_t at = 0; at < tokens.size(); ++at)
        squares += squareEndingAt(tokens, at) ? 1 : 0;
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

bool ChessFinder::read(const Line &line)
{
    const Tokens tokens = line.tokens;
    if (!m_board.queens.empty() && countSquares(tokens) > 1)
        endBoard();
    m_hasFound = false;
    int squares = 0;
    std::size_t fenStart = 0;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        const Token &token = tokens[at];
        const bool couldBeFen = token.is('/') || token.is(Kind::Number) || isQueens(token);
        if (!couldBeFen || !token.isAttached) {
            readFen(line, fenStart, at);
            fenStart = couldBeFen ? at : at + 1;
        }
        if (const std::optional<Square> square = squareEndingAt(tokens, at)) {
            if (startsAnother(m_board, *square, squares == 0))
                endBoard();
            if (squares++ == 0)
                m_lineLabel = labelAt(line, at - 1);
            add(line, at, *square);
        } else if (token.is(']') && squares > 1 && at >= 2 && !tokens[at - 2].is(',')) {
            endBoard();
        }
    }
    readFen(line, fenStart, tokens.size());
    if (squares != 1 || m_board.queens.size() > maxSize)
        endBoard();
    return m_hasFound;
}

void ChessFinder::add(const Line &line, std::size_t at, Square square)
{
    // "N: 4" and "4 x 4" give the size, if the squares after them are spelled like b4.
    const bool isJoined = line.tokens[at].isAttached && line.tokens[at - 1].is(Kind::Word);
    if (m_couldBeSize && m_board.queens.size() == 1 && isJoined && square.row < 10)
        m_board.queens.clear();
    m_couldBeSize = !isJoined && (square.column == fileOf("n") || square.column == fileOf("x"));
    if (m_board.queens.empty()) {
        m_board.line = line.number;
        m_board.label = m_lineLabel;
    }
    m_board.lastLine = line.number;
    m_board.queens.push_back(square);
}

void ChessFinder::endBoard()
{
    const auto size = static_cast<int>(m_board.queens.size());
    Mask files = 0;
    int farOff = 0;
    for (Square &queen : m_board.queens) {
        files |= maskOf(queen.column);
        farOff += queen.column > size || queen.row < 1 || queen.row > size + 1 ? 1 : 0;
        queen.row = size - queen.row;
    }
    const bool fits = farOff == 0 || (farOff == 1 && size >= 4);
    // "x1 x2 x3" are names, but a search that tests nothing leaves every queen on the first file.
    if (fits && size > 0 && (size == 1 || std::popcount(files) > 1 || files == maskOf(0))) {
        m_board.form = AnswerForm::Chess;
        m_board.size = size;
        m_board.style = signatureOf("chess");
        m_board.certainty = size < 4 || farOff > 0             ? Certainty::Faint
                            : isOneFile(m_board)               ? Certainty::Ambiguous
                            : m_board.line == m_board.lastLine ? Certainty::Sure
                                                               : Certainty::Likely;
        m_findings.add(m_board);
        m_hasFound = size >= 4;
    }
    m_board.queens.clear();
}

void ChessFinder::readFen(const Line &line, std::size_t start, std::size_t end)
{
    const Tokens word = line.tokens.subspan(start, end - start);
    if (word.size() < 5)
        return;
    WrittenBoard board{.form = AnswerForm::Fen,
                       .line = line.number,
                       .lastLine = line.number,
                       .style = signatureOf("fen")};
    std::vector<int> widths{0};
    for (const Token &token : word) {
        if (token.is('/'))
            widths.push_back(0);
        else if (token.is(Kind::Number))
            widths.back() += std::clamp(token.value, 0, 1000);
        else
            for (std::size_t queen = 0; queen < std::min<std::size_t>(token.text.size(), 99);
                 ++queen)
                board.queens.push_back({static_cast<int>(widths.size()) - 1, widths.back()++});
    }
    board.size = static_cast<int>(widths.size());
    board.isMisshapen = std::ranges::count(widths, board.size) != board.size;
    if (board.isMisshapen)
        board.certainty = Certainty::Likely;
    if (board.size >= 3 && !board.queens.empty()) {
        if (!m_hasFound)
            m_lineLabel = labelAt(line, start);
        board.label = m_lineLabel;
        m_findings.add(std::move(board));
        m_hasFound = true;
    }
}

} // namespace nqueens
