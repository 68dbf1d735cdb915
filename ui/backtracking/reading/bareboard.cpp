#include "backtracking/reading/bareboard.h"

#include "answers/chessfinder.h"
#include "core/failure.h"
#include "core/numbers.h"
#include "core/text.h"
#include <utility>

namespace nqueens {
namespace {

using Numbers = std::vector<int>;

bool isPunctuation(const Token &token)
{
    return token.is(Token::Kind::Open) || token.is(Token::Kind::Close)
           || token.is(Token::Kind::Quote) || token.is(Token::Kind::Comma)
           || token.is(Token::Kind::Bar);
}

// The numbers between one bracket or line end and the next. None if the text has anything else.
std::vector<Numbers> groupsOfNumbers(std::span<const Line> lines)
{
    std::vector<Numbers> groups(1);
    for (const Line &line : lines) {
        for (const Token &token : line.tokens) {
            if (token.is(Token::Kind::Number) || isPlaceholder(token))
                groups.back().push_back(token.is(Token::Kind::Number) ? token.value : -1);
            else if (token.is(Token::Kind::Open) || token.is(Token::Kind::Close))
                groups.emplace_back();
            else if (!isPunctuation(token))
                return {};
        }
        if (!line.goesOn)
            groups.emplace_back();
    }
    std::erase(groups, Numbers());
    return groups;
}

// A board that has a queen in each line is as large as that. Any other has the usual size.
int sizeFor(std::size_t squares, int extent, const Habits &habits)
{
    if (std::cmp_equal(squares, extent))
        return extent;
    return extent <= habits.size ? habits.size : std::max(extent, Habits().size);
}

std::vector<Square> inReadingOrder(std::vector<Square> squares)
{
    std::ranges::sort(squares);
    squares.erase(std::ranges::unique(squares).begin(), squares.end());
    return squares;
}

// With a number that is too large for its length, it is the first rows of the usual board.
TextBoard boardOfShortList(Numbers entries, const Habits &habits)
{
    const auto [least, most] = std::ranges::minmax(entries);
    // In [0, 2, 4, 1] the 0 is a queen, and in [2, 4, 0, 0] a row without one.
    const bool isFromZero = most == std::ssize(entries) && most < habits.size && entries.back() != 0
                            && std::ranges::count(entries, 0) == 1 && least == 0;
    if ((most <= std::ssize(entries) && !isFromZero) || most > habits.size)
        return boardOfList(entries, habits.convention);
    const int base = most == habits.size ? 1 : least <= 0 ? 0 : habits.convention.base();
    entries.resize(habits.size, base - 1);
    return boardOfList(entries, habits.convention, base);
}

std::optional<TextBoard> readChessSquares(std::span<const Line> lines, const Habits &habits)
{
    std::vector<Square> squares; // with the rank in place of the row
    for (const Line &line : lines) {
        for (Tokens rest = line.tokens; !rest.empty(); rest = rest.subspan(1)) {
            if (isPunctuation(rest.front()))
                continue;
            const std::optional<int> file = rest[0].is(Token::Kind::Word) && rest.size() > 1
                                                    && rest[1].is(Token::Kind::Number)
                                                    && rest[1].isAttached && rest[1].value > 0
                                                ? fileOf(rest[0].text)
                                                : std::nullopt;
            if (!file)
                return std::nullopt;
            rest = rest.subspan(1);
            squares.push_back({rest.front().value, *file});
        }
    }
    int extent = 0;
    for (const Square square : squares)
        extent = std::max({extent, square.row, square.column + 1});
    // More squares than that are several boards, and far fewer are names.
    if (squares.empty() || std::ssize(squares) > extent
        || extent > std::max<std::ptrdiff_t>(maxSize, std::ssize(squares)))
        return std::nullopt;
    const int size = sizeFor(squares.size(), extent, habits);
    for (Square &square : squares)
        square.row = size - square.row;
    return TextBoard{size, inReadingOrder(squares)};
}

std::optional<TextBoard> readPairs(std::span<const Numbers> pairs, std::optional<int> size,
                                   const Habits &habits)
{
    if (pairs.empty() || std::ranges::any_of(pairs, [](const Numbers &pair) {
            return pair.size() != 2 || std::ranges::min(pair) < 0;
        }))
        return std::nullopt;
    int least = 1;
    int most = 0;
    for (const Numbers &pair : pairs) {
        least = std::min(least, std::ranges::min(pair));
        most = std::max(most, std::ranges::max(pair));
    }
    const int base = least == 0 ? 0
                     : std::cmp_equal(most, size.value_or(static_cast<int>(pairs.size())))
                         ? 1
                         : habits.convention.base();
    const int extent = most - base + 1;
    if (extent > size.value_or(maxSize))
        return std::nullopt;
    std::vector<Square> squares;
    for (const Numbers &pair : pairs)
        squares.push_back({pair[0] - base, pair[1] - base});
    return TextBoard{size.value_or(sizeFor(pairs.size(), extent, habits)), inReadingOrder(squares)};
}

// As programming contests write them: the number of pairs, maybe after the size, and then the
// pairs. Those that close with "0 0" count from 0.
std::optional<TextBoard> readCountedPairs(std::span<const Numbers> groups, Habits habits)
{
    const Numbers &head = groups.front();
    std::span<const Numbers> pairs = groups.subspan(1);
    if (std::ssize(pairs) - 1 == head.back() && pairs.back() == Numbers{0, 0}) {
        pairs = pairs.first(pairs.size() - 1);
        habits.convention.numbering = Numbering::FromZero;
    }
    if (head.size() > 2 || std::ssize(pairs) != head.back())
        return std::nullopt;
    return readPairs(pairs, head.size() == 2 ? std::optional(head[0]) : std::nullopt, habits);
}

} // namespace

TextBoard boardOfList(const std::vector<int> &entries, Convention convention,
                      std::optional<int> knownBase)
{
    TextBoard board{static_cast<int>(entries.size())};
    const auto has = [&](int number) { return std::ranges::count(entries, number) > 0; };
    // Whoever counts from 1 writes 0 for no queen, and whoever counts from 0 writes -1.
    const int base = knownBase.value_or(has(board.size)     ? 1
                                        : has(0) || has(-1) ? 0
                                                            : convention.base());
    for (int row = 0; row < board.size; ++row) {
        if (entries[row] > board.size)
            throw Failure(plural(Text::tr,
                                 QT_TRANSLATE_N_NOOP(
                                     "Text", "A list of %# {queen|queens} needs numbers from %1 "
                                             "to %2, not %3."),
                                 entries.size())
                              .arg(convention.base())
                              .arg(board.size - 1 + convention.base())
                              .arg(entries[row]));
        if (entries[row] >= base)
            board.queens.push_back(convention.orient({row, entries[row] - base}));
    }
    std::ranges::sort(board.queens);
    return board;
}

std::optional<TextBoards> readBareSquares(std::span<const Line> lines, const Habits &habits)
{
    if (const std::optional<TextBoard> board = readChessSquares(lines, habits))
        return TextBoards{{*board}};
    const std::vector<Numbers> groups = groupsOfNumbers(lines);
    if (groups.empty())
        return std::nullopt;
    // A lone number may be the digits of a list.
    if (groups.size() == 1 && (groups[0].size() > 1 || groups[0][0] <= 1))
        return TextBoards{{boardOfShortList(groups[0], habits)}};
    const std::optional<TextBoard> pairs = readPairs(groups, std::nullopt, habits);
    if (const std::optional<TextBoard> counted = readCountedPairs(groups, habits);
        counted && !(pairs && pairs->isFull())) {
        if (counted->isFull() && areSolution(counted->queens))
            return TextBoards{{*counted}};
        const TextBoard blocked{.size = counted->size, .blocked = counted->queens};
        return TextBoards{{blocked}, TextBoards::Doubt::Pairs};
    }
    if (pairs && std::ssize(groups) <= pairs->size)
        return TextBoards{{*pairs}};
    return std::nullopt;
}

std::optional<TextBoard> readWrappedList(std::span<const Line> lines, const Habits &habits)
{
    Numbers all;
    for (const Numbers &group : groupsOfNumbers(lines))
        all.insert(all.end(), group.begin(), group.end());
    return all.empty() ? std::nullopt : std::optional(boardOfList(all, habits.convention));
}

} // namespace nqueens
