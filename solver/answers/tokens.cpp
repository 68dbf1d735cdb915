#include "answers/tokens.h"

#include <optional>
#include <utility>

namespace nqueens {
namespace {

using Kind = Token::Kind;
using namespace std::string_view_literals;

constexpr bool isDigit(char byte)
{
    return byte >= '0' && byte <= '9';
}

constexpr bool isContinuation(char byte)
{
    return (byte & 0xC0) == 0x80;
}

template <typename Test>
std::size_t lengthOfRun(std::string_view text, Test belongs)
{
    return std::ranges::find_if_not(text, belongs) - text.begin();
}

char32_t codeOf(std::string_view character)
{
    const auto first = static_cast<unsigned char>(character.front());
    char32_t code = character.size() == 1 ? first : first & (0x7FU >> character.size());
    for (const char byte : character.substr(1))
        code = code << 6 | (static_cast<unsigned char>(byte) & 0x3FU);
    return code;
}

// The blocks of the alphabets, and of Chinese, Japanese and Korean.
constexpr bool isLetter(char32_t code)
{
    return (code >= 'a' && code <= 'z') || (code >= 'A' && code <= 'Z')
           || (code >= 0xC0 && code < 0x2000 && code != U'×' && code != U'÷')
           || (code >= 0x3040 && code < 0xD800);
}

std::size_t lengthOfWord(std::string_view text)
{
    std::size_t length = 0;
    while (length < text.size()) {
        const std::string_view character = firstCharacter(text.substr(length));
        if (!isLetter(codeOf(character)))
            break;
        length += character.size();
    }
    return length;
}

Token tokenOf(Kind kind, std::string_view text, int value = 0)
{
    return {.kind = kind, .value = value, .text = text};
}

// NumPy's savetxt and spreadsheets write 12 as 1.200000e+01.
std::optional<Token> readScientific(std::string_view text)
{
    if (!isDigit(text[0]))
        return std::nullopt;
    const std::string_view decimals =
        text.substr(1).starts_with('.') ? text.substr(2, lengthOfRun(text.substr(2), isDigit)) : "";
    const std::size_t end = decimals.empty() ? 1 : 2 + decimals.size();
    const std::string_view power = text.substr(end, 4);
    const bool isTens = power == "e+01" || power == "E+01";
    if ((!isTens && power != "e+00" && power != "E+00")
        || decimals.find_first_not_of('0', isTens ? 1 : 0) != std::string_view::npos)
        return std::nullopt;
    const int first = text[0] - '0';
    const int second = decimals.empty() ? 0 : decimals[0] - '0';
    return tokenOf(Kind::Number, text.substr(0, end + power.size()),
                   isTens ? 10 * first + second : first);
}

Token readNumber(std::string_view text)
{
    if (const std::optional<Token> scientific = readScientific(text))
        return *scientific;
    const std::size_t sign = text.front() == '-' ? 1 : 0;
    const std::size_t end = sign + lengthOfRun(text.substr(sign), isDigit);
    std::size_t length = end;
    if (end + 1 < text.size() && isDigit(text[end + 1])) {
        const char joint = text[end];
        const auto joined = [&] {
            const auto belongs = [joint](char byte) { return isDigit(byte) || byte == joint; };
            return text.substr(0, end + lengthOfRun(text.substr(end), belongs));
        };
        // Floating point prints a whole number as 2.0, and "1:2" is a pair and no time of day.
        if (joint == '.' && joined().find_first_not_of('0', end + 1) == std::string_view::npos)
            length = joined().size();
        else if (joint == '.' || (joint == '-' && end == 4)
                 || (joint == ':' && joined().size() - end > 3))
            return tokenOf(Kind::Noise, joined());
    }
    int value = 0;
    for (const char digit : text.substr(sign, end - sign))
        value = std::min(value, 100'000'000) * 10 + (digit - '0');
    return tokenOf(Kind::Number, text.substr(0, length), sign == 1 ? -value : value);
}

Kind kindOf(std::string_view character)
{
    if (character.size() > 1)
        return character == "│" || character == "║" || character == "┃" ? Kind::Bar
               : character == "→"                                       ? Kind::Comma
                                                                        : Kind::Mark;
    const auto isOneOf = [&](std::string_view set) {
        return std::ranges::find(set, character.front()) != set.end();
    };
    return isOneOf(",;")     ? Kind::Comma
           : isOneOf("[({<") ? Kind::Open
           : isOneOf("])}>") ? Kind::Close
           : isOneOf("\"'")  ? Kind::Quote
           : isOneOf("|")    ? Kind::Bar
                             : Kind::Mark;
}

// `joined` is the token that it follows with no space between.
Token readToken(std::string_view text, const Token *joined)
{
    const bool mayBeSigned = joined == nullptr || joined->is(Kind::Open) || joined->is(Kind::Comma)
                             || joined->is(Kind::Bar) || joined->is('=') || joined->is(':');
    if (isDigit(text[0]) || (mayBeSigned && text[0] == '-' && text.size() > 1 && isDigit(text[1])))
        return readNumber(text);
    // NumPy wraps each number in its type.
    if (const std::size_t open = text.starts_with("np.") ? text.substr(0, 12).find('(') : 0;
        open > 0 && open < text.size() - 1 && isDigit(text[open + 1])) {
        const Token number = readNumber(text.substr(open + 1));
        return tokenOf(number.kind, text.substr(0, open + number.text.size() + 2), number.value);
    }
    // Prolog's unbound variable.
    if (text[0] == '_' && joined != nullptr && joined->is(','))
        return tokenOf(Kind::Word, text.substr(0, text.substr(0, 12).find_first_of(",]) ")));
    if (const std::size_t length = lengthOfWord(text); length > 0)
        return tokenOf(Kind::Word, text.substr(0, length));
    if (text.starts_with("->") || text.starts_with("=>"))
        return tokenOf(Kind::Comma, text.substr(0, 2));
    return tokenOf(kindOf(firstCharacter(text)), firstCharacter(text));
}

// Takes tokens off the front of a line: all of it or, of a very long one, a piece up to a bracket.
void tokenise(std::string_view &line, std::vector<Token> &tokens)
{
    constexpr std::size_t usualPiece = 4096;
    constexpr int tabWidth = 8;
    tokens.clear();
    bool isAttached = false;
    for (int column = 0; !line.empty();) {
        if (static_cast<unsigned char>(line.front()) <= ' ') {
            column = column % (1 << 24) + (line.front() == '\t' ? tabWidth - column % tabWidth : 1);
            isAttached = false;
            line.remove_prefix(1);
            continue;
        }
        Token token = readToken(line, isAttached ? &tokens.back() : nullptr);
        token.isAttached = std::exchange(isAttached, true);
        token.column = column;
        column += lengthInCharacters(token.text);
        line.remove_prefix(token.text.size());
        tokens.push_back(token);
        if (tokens.size() >= (token.is(Kind::Close) ? usualPiece : 1024 * usualPiece))
            return;
    }
}

} // namespace

std::size_t endOfLine(std::string_view text)
{
    constexpr std::string_view brackets = "[({])}";
    const auto isBracket = [](char byte) {
        return (byte | ' ') == '{' || (byte | ' ') == '}' || byte == '(' || byte == ')';
    };
    const std::size_t end = std::min(text.find('\n'), text.size());
    const auto last =
        std::find_if(text.rend() - static_cast<std::ptrdiff_t>(end), text.rend(), isBracket);
    if (last == text.rend() || brackets.find(*last) >= 3)
        return end;
    const std::size_t next = end + lengthOfRun(text.substr(end), std::not_fn(isBracket));
    return next < text.size() && text[next] == brackets[brackets.find(*last) + 3]
               ? std::min(text.find('\n', next), text.size())
               : end;
}

std::optional<std::string> plainText(std::string_view text)
{
    if (std::ranges::none_of(text, [](char byte) { return byte == '\x1b' || (byte & 0x80) != 0; }))
        return std::nullopt;
    std::string plain;
    while (!text.empty()) {
        if (text.starts_with("\x1b[")) {
            const std::size_t settings =
                lengthOfRun(text.substr(2), [](char byte) { return byte >= '0' && byte <= '?'; });
            text.remove_prefix(std::min(
                text.size(), settings + (text.substr(settings + 2).starts_with('\n') ? 2 : 3)));
            continue;
        }
        const std::string_view character = firstCharacter(text);
        text.remove_prefix(character.size());
        const char32_t code = codeOf(character);
        const bool isSpace =
            code == 0xA0 || code == 0x202F || code == 0x3000 || (code >= 0x2000 && code <= 0x200A);
        const bool isInvisible = code == 0xFE0E || code == 0xFE0F || code == 0xFEFF
                                 || (code >= 0x200B && code <= 0x200F);
        if (isSpace)
            plain += ' ';
        else if (code > 0xFF00 && code < 0xFF5F)
            plain += static_cast<char>(code - 0xFF00 + ' ');
        else if (code == U'、')
            plain += ',';
        else if (code >= U'‘' && code <= U'„')
            plain += '"';
        else if (!isInvisible)
            plain += character;
    }
    return plain;
}

void forEachLine(std::string_view text, const std::function<void(const Line &)> &read)
{
    std::vector<Token> tokens;
    Line line;
    while (!text.empty()) {
        const std::size_t end = endOfLine(text);
        std::string_view rest = text.substr(0, end);
        ++line.number;
        do {
            tokenise(rest, tokens);
            line.tokens = tokens;
            line.goesOn = !rest.empty();
            read(line);
        } while (line.goesOn);
        text.remove_prefix(std::min(end + 1, text.size()));
    }
}

std::vector<Token> tokensOf(std::string_view text)
{
    std::vector<Token> tokens;
    tokenise(text, tokens);
    return tokens;
}

std::string_view textOf(Tokens tokens)
{
    return tokens.empty() ? std::string_view() : spanning(tokens.front().text, tokens.back().text);
}

std::string_view firstCharacter(std::string_view text)
{
    return text.substr(0, 1 + lengthOfRun(text.substr(1, 3), isContinuation));
}

int lengthInCharacters(std::string_view text)
{
    return static_cast<int>(std::ssize(text) - std::ranges::count_if(text, isContinuation));
}

bool isQueenMark(std::string_view text)
{
    return text == "Q" || text == "q" || text == "♛" || text == "♕" || text == "👑" || text == "👸";
}

bool isPlaceholder(const Token &token)
{
    constexpr std::array words{"None"sv, "null"sv, "nil"sv,       "NaN"sv,
                               "nan"sv,  "NA"sv,   "undefined"sv, "?"sv};
    return std::ranges::find(words, token.text) != words.end();
}

bool isWord(const Token &token)
{
    return token.is(Kind::Word) && lengthInCharacters(token.text) > 1;
}

} // namespace nqueens
