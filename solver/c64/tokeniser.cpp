#include "c64/tokeniser.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace nqueens::c64 {
namespace {

constexpr std::size_t startOfBasic = 0x0801;
constexpr std::size_t endOfBasic = 0xA000;
constexpr int lastLineNumber = 63999;
constexpr std::size_t longestTypedLine = 80;
constexpr int firstToken = 0x80;

// In the order of their tokens. The first that fits is taken, even within a variable's name.
constexpr std::array<std::string_view, 76> basicKeywords{
    "END",  "FOR",    "NEXT",    "DATA",   "INPUT#", "INPUT", "DIM",  "READ", "LET",  "GOTO",
    "RUN",  "IF",     "RESTORE", "GOSUB",  "RETURN", "REM",   "STOP", "ON",   "WAIT", "LOAD",
    "SAVE", "VERIFY", "DEF",     "POKE",   "PRINT#", "PRINT", "CONT", "LIST", "CLR",  "CMD",
    "SYS",  "OPEN",   "CLOSE",   "GET",    "NEW",    "TAB(",  "TO",   "FN",   "SPC(", "THEN",
    "NOT",  "STEP",   "+",       "-",      "*",      "/",     "^",    "AND",  "OR",   ">",
    "=",    "<",      "SGN",     "INT",    "ABS",    "USR",   "FRE",  "POS",  "SQR",  "RND",
    "LOG",  "EXP",    "COS",     "SIN",    "TAN",    "ATN",   "PEEK", "LEN",  "STR$", "VAL",
    "ASC",  "CHR$",   "LEFT$",   "RIGHT$", "MID$",   "GO"};

bool isTypable(std::string_view line)
{
    return line.size() <= longestTypedLine && std::ranges::all_of(line, [](char letter) {
               return letter >= ' ' && letter <= '^' && letter != '\\';
           });
}

std::string lowByteFirst(std::size_t word)
{
    return {static_cast<char>(word & 0xFF), static_cast<char>(word >> 8)};
}

std::string tokensOfStatements(std::string_view text)
{
    std::string bytes;
    bool isQuoted = false;
    bool isData = false;
    while (!text.empty()) {
        const std::string_view typed = text.front() == '?' ? "PRINT" : text;
        const auto keyword = std::ranges::find_if(
            basicKeywords, [&](std::string_view word) { return typed.starts_with(word); });
        if (isQuoted || isData || keyword == basicKeywords.end()) {
            isQuoted = isQuoted != (text.front() == '"');
            isData = isData && (isQuoted || text.front() != ':');
            bytes += text.front();
            text.remove_prefix(1);
            continue;
        }
        bytes += static_cast<char>(firstToken + (keyword - basicKeywords.begin()));
        text.remove_prefix(text.front() == '?' ? 1 : keyword->size());
        if (*keyword == "REM")
            return bytes.append(text);
        isData = *keyword == "DATA";
    }
    return bytes;
}

} // namespace

std::optional<std::string> tokenise(std::string_view listing)
{
    std::string program;
    int numberBefore = -1;
    while (!listing.empty()) {
        const std::string_view line = listing.substr(0, listing.find_first_of("\r\n"));
        listing.remove_prefix(std::min(line.size() + 1, listing.size()));
        if (line.empty())
            continue;
        int lineNumber = -1;
        const char *pastNumber =
            std::from_chars(line.data(), line.data() + line.size(), lineNumber).ptr;
        const std::size_t start =
            line.find_first_not_of(' ', static_cast<std::size_t>(pastNumber - line.data()));
        if (lineNumber <= numberBefore || lineNumber > lastLineNumber || !isTypable(line)
            || start == std::string_view::npos)
            return std::nullopt;
        numberBefore = lineNumber;

        // Each line begins with the address of the next.
        const std::string rest = lowByteFirst(static_cast<std::size_t>(lineNumber))
                                 + tokensOfStatements(line.substr(start)) + '\0';
        program += lowByteFirst(startOfBasic + program.size() + 2 + rest.size()) + rest;
    }
    program += lowByteFirst(0);
    if (startOfBasic + program.size() > endOfBasic)
        return std::nullopt;
    return lowByteFirst(startOfBasic) + program;
}

} // namespace nqueens::c64
