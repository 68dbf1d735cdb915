#include "follow/move.h"

#include <algorithm>
#include <array>

namespace nqueens::follow {
namespace {

bool isAmong(const Token &token, std::initializer_list<std::string_view> words)
{
    return std::ranges::any_of(words, [&](std::string_view word) {
        return std::ranges::equal(token.text, word, {}, [](char letter) { return letter | ' '; });
    });
}

bool isColumn(const Token &token)
{
    return isAmong(token, {"col", "column"});
}

bool isRemoving(const Token &token)
{
    return isAmong(token, {"remove", "removed", "removing", "backtracking"});
}

bool isVerb(const Token &token)
{
    return isRemoving(token) || isAmong(token, {"place", "placed", "placing"});
}

bool belongsInMove(const Token &token)
{
    if (!token.is(Token::Kind::Word))
        return !token.is('[');
    return isVerb(token) || isColumn(token)
           || isAmong(token, {"a", "at", "from", "in", "on", "position", "queen", "row", "step"});
}

} // namespace

std::optional<Move> moveIn(Tokens line)
{
    if (!line.front().is(Token::Kind::Word) || !std::ranges::all_of(line, belongsInMove)
        || std::ranges::none_of(line, isVerb))
        return std::nullopt;
    // Before the square's numbers there may be those of the step and the queen.
    auto spare = std::ranges::count(line, Token::Kind::Number, &Token::kind) - 2;
    std::array<int, 2> numbers{};
    std::size_t count = 0;
    bool isColumnFirst = false;
    const Token *word = line.data();
    for (const Token &token : line) {
        word = token.is(Token::Kind::Word) ? &token : word;
        if (!token.is(Token::Kind::Number))
            continue;
        if (isAmong(*word, {"step"})
            || (spare > 0 && word + 1 == &token && isAmong(*word, {"queen"}))) {
            --spare;
            continue;
        }
        if (count == numbers.size() || token.value < 0 || token.value > maxSize)
            return std::nullopt;
        isColumnFirst = isColumnFirst || (count == 0 && isColumn(*word));
        numbers[count++] = token.value;
    }
    if (count < numbers.size())
        return std::nullopt;
    const Square square{numbers[0], numbers[1]};
    return Move{.square = isColumnFirst ? square.transposed() : square,
                .isRemoval = std::ranges::any_of(line, isRemoving),
                .isSentence = word != line.data() || !isAmong(*word, {"place", "remove"})};
}

} // namespace nqueens::follow
