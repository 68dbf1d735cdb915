#pragma once

#include "answers/writtenboard.h"

#include <functional>
#include <span>
#include <string>

namespace nqueens {

// A piece of a line of somebody's output. Spaces make no token.
struct Token
{
    enum class Kind : std::uint8_t {
        Number,
        Word, // in any script
        Open,
        Close,
        Quote,
        Comma, // also a semicolon or an arrow
        Bar,
        Mark,  // any other single character
        Noise, // a decimal, a time of day or a date
    };

    Kind kind = Kind::Mark;
    bool isAttached = false; // No space comes before it.
    int value = 0;           // of a number, capped at a billion
    int column = 0;          // in characters from the start of the line
    std::string_view text;

    bool is(Kind other) const { return kind == other; }
    bool is(char mark) const { return text.size() == 1 && text.front() == mark; }
};

using Tokens = std::span<const Token>;

struct Line
{
    int number = 0;
    Tokens tokens;
    bool goesOn = false; // A very long line comes in pieces.
};

// The same UTF-8 text without colour codes, and with wide punctuation made plain. Nothing if
// it is plain already.
std::optional<std::string> plainText(std::string_view text);
// Node and NumPy wrap a long list, so a line goes on to the bracket that closes its last one.
std::size_t endOfLine(std::string_view text);
// A list that is wrapped over several lines comes as one.
void forEachLine(std::string_view text, const std::function<void(const Line &line)> &read);
// The tokens point into the text.
std::vector<Token> tokensOf(std::string_view text);
std::string_view textOf(Tokens tokens);

std::string_view firstCharacter(std::string_view text);
int lengthInCharacters(std::string_view text);

bool isQueenMark(std::string_view text);
// What languages print for a queen that was never placed.
bool isPlaceholder(const Token &token);

// Of more than one letter.
bool isWord(const Token &token);

} // namespace nqueens
