#pragma once

#include "search/queens.h"

#include <charconv>
#include <cstring>
#include <string>

namespace nqueens {

// These append, because whole files are built from them, at millions of lines a second.

inline void appendNumber(std::string &text, Count number)
{
    std::array<char, 20> digits{};
    const char *end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
    text.append(digits.data(), end - digits.data());
}

inline void appendColumns(std::string &text, const Queens &queens, int base, char separator)
{
    // Each number is copied as two digits, and the separator overwrites a missing second one. That
    // spares a branch which no processor can predict.
    struct Digits
    {
        std::array<char, 2> characters;
        std::uint8_t count;
    };
    static constexpr auto table = [] {
        std::array<Digits, maxSize + 1> numbers{};
        for (int number = 0; number <= maxSize; ++number) {
            numbers[number] = {{static_cast<char>('0' + (number < 10 ? number : number / 10)),
                                static_cast<char>('0' + number % 10)},
                               static_cast<std::uint8_t>(number < 10 ? 1 : 2)};
        }
        return numbers;
    }();
    if (queens.isEmpty())
        return;
    const std::size_t start = text.size();
    text.append(std::size_t{3} * queens.count(), separator);
    char *end = &text[start];
    for (const int column : queens) {
        const Digits &digits = table[column + base];
        const int count = digits.count;
        std::memcpy(end, digits.characters.data(), 2);
        end[count] = separator;
        end += count + 1;
    }
    text.erase(end - text.data() - 1);
}

} // namespace nqueens
