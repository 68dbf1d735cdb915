#pragma once

#include "board/square.h"

#include <algorithm>
#include <deque>
#include <exception>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace nqueens {

// Stands for a piece of text where only sameness matters. 0 is no text.
using Signature = std::uint32_t;

constexpr Signature signatureOf(std::string_view text, Signature before = 0)
{
    for (const char byte : text)
        before = (before ^ static_cast<unsigned char>(byte)) * 16'777'619U + 1;
    return before;
}

// From the start of one part of a text to the end of another.
constexpr std::string_view spanning(std::string_view first, std::string_view last)
{
    return {first.data(), last.data() + last.size()};
}

enum class AnswerForm : std::uint8_t {
    Lists,
    NumberedLists,
    Digits,
    Pairs,
    Grids,
    Spacing, // a grid of which only the queens were read
    Chess,
    Fen,
};

// Whether the form gives one number for each row, or each column.
constexpr bool isList(AnswerForm form)
{
    return form <= AnswerForm::Digits;
}

// Its squares count from 0, and may be anywhere and any number.
struct WrittenBoard
{
    AnswerForm form = AnswerForm::Lists;
    bool isUnclear = false; // It has a second reading.
    bool isBracketed = false;
    bool isSolution = false;
    int size = 0;
    Signature style = 0; // its brackets, joints or marks
    int base = 1;
    std::string_view written; // its part of the text
    std::vector<Square> queens;

    // The queens but for a list's entries such as -1 or None.
    int placed() const;
};

using WrittenBoards = std::deque<WrittenBoard>;

// On a board that has as many rows as there are queens, with its first square at `corner`.
bool areSolution(std::span<const Square> queens, Square corner = {});
// Counted from 0 or from 1.
bool solveAsWritten(std::span<const Square> queens);

// Thrown once a text has more than can be held.
struct TooManyBoards : std::exception
{
};

// What the finders have found, within a bounded memory.
class Findings
{
public:
    static constexpr std::size_t mostBoards = 500'000;
    static constexpr std::size_t mostQueens = 16 * mostBoards;

    void add(WrittenBoard board);
    // For a shape that any text may have. Text is hardly ever a solution by chance.
    void addIfSolution(WrittenBoard board);
    // For a shape that is a board only where others of its size are written in the same way.
    void addIfLikeOthers(WrittenBoard board);
    WrittenBoards take();

private:
    void hold(WrittenBoard board, WrittenBoards &boards);

    WrittenBoards m_boards;
    WrittenBoards m_maybe;
    std::size_t m_queens = 0;
};

} // namespace nqueens
