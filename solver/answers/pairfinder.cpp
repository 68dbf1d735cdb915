#include "answers/pairfinder.h"

#include <cstdlib>

namespace nqueens {
namespace {

using Kind = Token::Kind;

struct Pair
{
    Square square;
    int line = 0;
    int lastLine = 0;
    std::string_view written;
    std::string_view after;
};

using Pairs = std::span<const Pair>;

std::size_t distinctValues(Pairs pairs, int Square::*axis)
{
    std::vector<int> values;
    for (const Pair &pair : pairs)
        values.push_back(pair.square.*axis);
    std::ranges::sort(values);
    return std::unique(values.begin(), values.end()) - values.begin();
}

// A board has each row or each column once, and a log of tries goes back and forth or stays put.
bool isShapedLikeBoard(Pairs pairs)
{
    const std::size_t rows = distinctValues(pairs, &Square::row);
    const std::size_t columns = distinctValues(pairs, &Square::column);
    return std::max(rows, columns) == pairs.size()
           && (pairs.size() == 1 || std::min(rows, columns) > 1);
}

// Into boards of one length, if most of them then look like boards.
std::vector<Pairs> cutEvenly(Pairs pairs)
{
    const std::size_t length = distinctValues(pairs, &Square::row);
    if (length < 3 || pairs.size() % length != 0)
        return {};
    std::vector<Pairs> pieces;
    for (; !pairs.empty(); pairs = pairs.subspan(length))
        pieces.push_back(pairs.first(length));
    const auto boards = std::ranges::count_if(pieces, isShapedLikeBoard);
    return 2 * boards > std::ssize(pieces) ? pieces : std::vector<Pairs>();
}

// Where the first row comes again, and after a line full of pairs.
std::vector<Pairs> cutAtRestarts(Pairs pairs)
{
    std::vector<Pairs> pieces;
    std::size_t start = 0;
    for (std::size_t at = 1; at < pairs.size(); ++at) {
        const Pair &first = pairs[start];
        const Pair &previous = pairs[at - 1];
        const bool isFullLine = first.line == previous.line && at - start > 2;
        const bool restarts =
            pairs[at].square.row == first.square.row && previous.square.row != first.square.row;
        if (isFullLine ? pairs[at].line != previous.line : restarts && at - start > 2) {
            pieces.push_back(pairs.subspan(start, at - start));
            start = at;
        }
    }
    pieces.push_back(pairs.subspan(start));
    return pieces;
}

// Counts, timings and scores soon outgrow a board.
std::ptrdiff_t farOffBoard(Pairs pairs, int size)
{
    const auto isOff = [&](const Pair &pair) {
        const auto [least, most] = std::minmax(pair.square.row, pair.square.column);
        return least < -1 || most > size + 1;
    };
    return std::ranges::count_if(pairs, isOff);
}

bool isOneLine(Pairs pairs)
{
    return pairs.front().line == pairs.back().lastLine;
}

// The words that follow each pair follow the last one too.
std::string_view writtenOf(Pairs pairs)
{
    const std::string_view after = pairs.back().after;
    const auto shared = std::ranges::mismatch(after, pairs.front().after).in1 - after.begin();
    const bool isWhole = shared == std::ssize(after) && !after.empty();
    return spanning(pairs.front().written, isWhole ? after : pairs.back().written);
}

void addBoards(Findings &findings, Pairs pairs, Signature style, bool isFaint)
{
    std::vector<Pairs> pieces = cutEvenly(pairs);
    bool isLog = false;
    if (pieces.empty()) {
        pieces = cutAtRestarts(pairs);
        isLog = std::ranges::any_of(pieces, [&](Pairs piece) {
            const bool hasEachRowOnce =
                pieces.size() == 1 && distinctValues(piece, &Square::row) == piece.size();
            return !isOneLine(piece) && !isShapedLikeBoard(piece) && !hasEachRowOnce;
        });
    }
    const auto longest = static_cast<int>(std::ranges::max(pieces, {}, &Pairs::size).size());
    for (const Pairs piece : pieces) {
        WrittenBoard board{.form = AnswerForm::Pairs,
                           .size = static_cast<int>(piece.size()),
                           .style = style,
                           .written = writtenOf(piece)};
        for (const Pair &pair : piece)
            board.queens.push_back(pair.square);
        // Over several lines and out of order, it may be a stretch of a log, or cut in the wrong
        // place.
        const bool isInOrder =
            std::ranges::adjacent_find(board.queens, std::greater_equal(), &Square::row)
            == board.queens.end();
        board.isUnclear = !isOneLine(piece) && !isInOrder && !solveAsWritten(board.queens);
        if (isFaint || isLog
            || farOffBoard(piece, std::max(longest, isOneLine(piece) ? maxSize : 0)) > 0
            || (piece.size() < 4 && !isOneLine(piece)))
            findings.addIfSolution(std::move(board));
        else
            findings.add(std::move(board));
    }
}

bool isOrdinalEnding(const Token &token)
{
    return token.isAttached
           && (token.text == "st" || token.text == "nd" || token.text == "rd"
               || token.text == "th");
}

} // namespace

void PairFinder::read(const Line &line)
{

    for (std::size_t at = 0; at < line.tokens.size(); ++at) {
        const Token &token = line.tokens[at];
        if (token.is(Kind::Number)) {
            m_next.value = token.value;
            m_next.line = line.number;
            // The letter of Q1 or x1 is part of it.
            const bool isNamed = token.isAttached && line.tokens[at - 1].is(Kind::Word)
                                 && !isWord(line.tokens[at - 1]);
            m_next.text = spanning(line.tokens[at - (isNamed ? 1 : 0)].text, token.text);
            // Where nothing else parts two numbers, the ends of lines do.
            if (m_next.joint == 0 && !m_chain.empty())
                m_next.joint = line.number - m_chain.back().line;
            add(m_next);
            m_next = {};
        } else if (!isOrdinalEnding(token)) {
            if (!m_chain.empty() && m_chain.back().line == line.number) {
                std::string_view &after = m_chain.back().after;
                after = spanning(after.empty() ? token.text : after, token.text);
            }
            m_next.joint = signatureOf(token.is(Kind::Noise) ? "0.0" : token.text, m_next.joint);
            // The bracket of x[1] = 5 ends an index, and no pair.
            const bool endsIndex = at >= 2 && line.tokens[at - 2].is(Kind::Open);
            m_next.followsBracket = m_next.followsBracket || (token.is(Kind::Close) && !endsIndex);
        }
    }
}

void PairFinder::finish()
{
    endChain();
}

void PairFinder::add(const Number &number)
{
    const std::size_t length = m_chain.size();
    if (length > m_period && number.joint != m_chain[length - m_period].joint) {
        endChain();
        m_chain.erase(m_chain.begin(), m_chain.end() - static_cast<std::ptrdiff_t>(m_period));
    }
    // One joint throughout is a list.
    if (m_chain.size() == m_period
        && std::all_of(m_chain.begin() + 1, m_chain.end(),
                       [&](const Number &other) { return other.joint == number.joint; }))
        m_chain.erase(m_chain.begin());
    if (m_chain.size() > Findings::mostQueens / 4)
        throw TooManyBoards();
    m_chain.push_back(number);
}

// A board's own number can join the chain at either end. A queen's numbers share a line and
// brackets, and the first of them counts up.
std::size_t PairFinder::phase() const
{
    const auto scoreOf = [&](std::size_t start) {
        int score = 0;
        for (std::size_t at = start; at + m_period <= m_chain.size(); at += m_period) {
            const Number &first = m_chain[at];
            const Number &last = m_chain[at + m_period - 1];
            score += 1 + (first.line == last.line ? 4 : 0) + (last.followsBracket ? 0 : 2)
                     + (at > start && first.value == m_chain[at - m_period].value + 1 ? 1 : 0);
        }
        return score;
    };
    std::size_t best = 0;
    for (std::size_t start = 1; start < m_period; ++start)
        best = scoreOf(start) > scoreOf(best) ? start : best;
    return best;
}

void PairFinder::endChain()
{
    if (m_chain.size() < 3 * m_period)
        return;
    const std::size_t start = phase();
    const auto pairsFrom = [&](std::size_t offset) {
        std::vector<Pair> pairs;
        for (std::size_t at = start; at + m_period <= m_chain.size(); at += m_period) {
            const Number &row = m_chain[at + offset];
            const Number &column = m_chain[at + offset + 1];
            const Number &last = m_chain[at + m_period - 1];
            pairs.push_back({{row.value, column.value},
                             row.line,
                             column.line,
                             spanning(m_chain[at].text, last.text),
                             last.after});
        }
        return pairs;
    };
    const Signature style = signatureOf("pairs", 31 * m_chain[start + m_period - 1].joint
                                                     + m_chain[start + m_period].joint);
    if (m_period == 2) {
        addBoards(m_findings, pairsFrom(0), style, false);
        return;
    }
    // The third number comes first or last. Three plain numbers on a line may be anything.
    const bool isPlain = m_chain[start + 1].joint == m_chain[start + 2].joint;
    for (const std::size_t offset : {1, 0}) {
        if (const std::vector<Pair> pairs = pairsFrom(offset); !cutEvenly(pairs).empty()) {
            addBoards(m_findings, pairs, style, isPlain);
            return;
        }
    }
}

} // namespace nqueens
