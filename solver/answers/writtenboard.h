#pragma once

#include "board/queens.h"

#include <deque>
#include <string>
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

// The words that introduce a board, without their numbers: "Solution 1" is "Solution 2".
struct Label
{
    Signature words = 0;
    bool namesAnswer = false;
};

enum class AnswerForm : std::uint8_t { Lists, NumberedLists, Digits, Pairs, Grids, Chess, Fen };

// Whether the form gives one number for each row, or each column.
constexpr bool isList(AnswerForm form)
{
    return form <= AnswerForm::Digits;
}

// How much its shape alone says that something was meant as a board. A solution needs none of
// this, since text is hardly ever one by chance.
enum class Certainty : std::uint8_t {
    Faint,     // noise, unless it is written just like a solution in the same text
    Log,       // the same, but it shows that the program prints its working
    Ambiguous, // it reads as well in another way
    Likely,
    Sure,
};

enum class Role : std::uint8_t {
    Answer,
    Repeat,
    Echo,       // an answer shown again in another form
    TurnedEcho, // the same with rows for columns, which could also be an answer of its own
    Doubtful,   // a person must tell
    Working,
    OtherSize,
    Noise,
};

// The words on a board's own line, from the least telling to the most.
enum class Caption : std::uint8_t {
    None,
    Axis, // "Row:"
    Other,
    Test, // "is_valid(...) -> False", a try or an example
};

// Its squares count from 0, and may be anywhere and any number.
struct WrittenBoard
{
    AnswerForm form = AnswerForm::Lists;
    Certainty certainty = Certainty::Sure;
    int line = 0;
    int lastLine = 0;
    int size = 0;
    Signature style = 0; // its brackets, joints or marks
    Label label;
    Caption caption = Caption::None;
    bool isSetOff = false; // at the margin, and above a blank line
    bool isUnread = false; // Something stands where a board should, and no more is known.
    bool isBracketed = false;
    bool isMisshapen = false; // a grid or FEN that is not square
    bool isBySpacing = false; // a grid of which only the queens were read
    std::vector<Square> queens;
    std::string stray; // a list's first entry that is no number

    int number = 0; // in the order of finding
    int base = 1;
    bool isSolution = false;
    Role role = Role::Answer;
    int repeatedLine = 0;

    // The queens but for a list's entries such as -1 or None.
    int placed() const;
    // Its queens must be one for each row.
    Queens byRows() const;
};

bool areSolution(const std::vector<Square> &queens, int size);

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
    std::deque<WrittenBoard> take() { return std::move(m_boards); }

private:
    std::deque<WrittenBoard> m_boards;
    std::size_t m_queens = 0;
};

} // namespace nqueens
