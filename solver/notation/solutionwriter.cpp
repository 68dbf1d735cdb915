#include "notation/solutionwriter.h"

#include "board/symmetry.h"
#include "notation/squares.h"
#include "notation/text.h"

#include <cstring>
#include <utility>

namespace nqueens {
namespace {

template <typename AppendRow>
void appendRows(std::string &text, const Queens &board, std::string_view separator,
                AppendRow appendRow)
{
    for (int row = 0; row < board.count(); ++row) {
        if (row > 0)
            text += separator;
        appendRow(board.square(row));
    }
}

void appendGrid(std::string &text, const Queens &board, std::string_view separator)
{
    appendRows(text, board, separator, [&](Square queen) {
        text.append(board.count(), '.');
        text[text.size() - board.count() + queen.column] = 'Q';
    });
}

void appendFen(std::string &text, const Queens &board)
{
    const auto appendGap = [&](int squares) {
        if (squares > 0)
            appendNumber(text, squares);
    };
    appendRows(text, board, "/", [&](Square queen) {
        appendGap(queen.column);
        text += 'Q';
        appendGap(board.count() - 1 - queen.column);
    });
}

// Two numbers, each followed by a space.
struct NumberPair
{
    std::array<char, 7> text{};
    std::uint8_t length = 0;
};

constexpr auto numberPairs = [] {
    std::array<std::array<NumberPair, maxSize + 1>, maxSize + 1> pairs{};
    for (int first = 0; first <= maxSize; ++first) {
        for (int second = 0; second <= maxSize; ++second) {
            NumberPair &pair = pairs[first][second];
            for (const int number : {first, second}) {
                if (number >= 10)
                    pair.text[pair.length++] = static_cast<char>('0' + number / 10);
                pair.text[pair.length++] = static_cast<char>('0' + number % 10);
                pair.text[pair.length++] = ' ';
            }
        }
    }
    return pairs;
}();

// Lists run to millions of lines, so they are written in place and two columns at a time. Each
// pair is copied whole, and the next overwrites what is spare.
void appendLists(std::string &text, std::span<const Queens> solutions, int size, int base)
{
    constexpr std::size_t mostPerColumn = 3;
    const std::size_t start = text.size();
    text.resize(start + solutions.size() * (mostPerColumn * size + 2) + sizeof(NumberPair));
    char *end = &text[start];
    const auto *pairs = &numberPairs[base];
    const auto put = [&](std::size_t first, std::size_t second) {
        const NumberPair &pair = pairs[first][second + base];
        std::memcpy(end, &pair, sizeof pair);
        end += pair.length;
    };
    for (const Queens &solution : solutions) {
        *end++ = '[';
        for (int row = 0; row + 1 < size; row += 2)
            put(solution[row], solution[row + 1]);
        if (size % 2 == 1) {
            put(solution[size - 1], 0);
            end -= 2; // Takes back the second number, which has one digit, and its space.
        }
        end[-1] = ']';
        *end++ = '\n';
    }
    text.resize(end - text.data());
}

} // namespace

SolutionWriter::SolutionWriter(SolutionFormat format, int size, Convention convention)
    : m_format(format), m_size(size), m_convention(convention)
{}

std::string SolutionWriter::opening() const
{
    if (m_format == SolutionFormat::Json)
        return "{\"size\":" + std::to_string(m_size) + ",\"solutions\":[";
    if (m_format == SolutionFormat::LeetCode)
        return "[";
    if (m_format != SolutionFormat::Csv)
        return {};
    std::string header = "solution";
    for (int line = 0; line < m_size; ++line) {
        header += m_convention.byRows() ? ",row_" : ",column_";
        appendNumber(header, line + m_convention.base());
    }
    return header + '\n';
}

bool SolutionWriter::writesNumbers() const
{
    return m_format == SolutionFormat::Csv || m_format == SolutionFormat::JsonLines;
}

void SolutionWriter::append(std::string &text, std::optional<Count> number, const Queens &solution)
{
    const bool isFirst = std::exchange(m_isFirst, false);
    const int base = m_convention.base();
    switch (m_format) {
    case SolutionFormat::List:
        text += '[';
        appendColumns<' '>(text, solution, base);
        text += ']';
        break;
    case SolutionFormat::Csv:
        if (number)
            appendNumber(text, *number);
        text += ',';
        appendColumns<','>(text, solution, base);
        break;
    case SolutionFormat::JsonLines:
        text += "{\"solution\":";
        if (number)
            appendNumber(text, *number);
        else
            text += "null";
        text += ",\"queens\":[";
        appendColumns<','>(text, solution, base);
        text += "]}";
        break;
    case SolutionFormat::Json:
        text += isFirst ? "[" : ",[";
        appendColumns<','>(text, solution, base);
        text += ']';
        return;
    case SolutionFormat::Grid:
        text += isFirst ? "" : "\n";
        appendGrid(text, onTrueBoard(solution), "\n");
        break;
    case SolutionFormat::LeetCode:
        text += isFirst ? "[\"" : ",[\"";
        appendGrid(text, onTrueBoard(solution), "\",\"");
        text += "\"]";
        return;
    case SolutionFormat::Chess:
        appendRows(text, onTrueBoard(solution), " ",
                   [&](Square queen) { text += chessName(queen, m_size); });
        break;
    case SolutionFormat::Fen:
        appendFen(text, onTrueBoard(solution));
        break;
    }
    text += '\n';
}

void SolutionWriter::append(std::string &text, Count firstNumber, std::span<const Queens> solutions)
{
    if (m_format == SolutionFormat::List) {
        appendLists(text, solutions, m_size, m_convention.base());
        return;
    }
    for (const Queens &solution : solutions)
        append(text, firstNumber++, solution);
}

std::string SolutionWriter::closing() const
{
    if (m_format == SolutionFormat::Json)
        return "]}\n";
    return m_format == SolutionFormat::LeetCode ? "]\n" : "";
}

Queens SolutionWriter::onTrueBoard(const Queens &solution) const
{
    return m_convention.byRows() ? solution : transformed(solution, Symmetry::Transpose);
}

std::string solutionText(const Queens &solution, Convention convention)
{
    const SolutionFormat format =
        convention.numbering == Numbering::Chess ? SolutionFormat::Chess : SolutionFormat::List;
    std::string text;
    SolutionWriter(format, solution.count(), convention).append(text, 1, solution);
    text.pop_back();
    return text;
}

std::string boardText(const Puzzle &puzzle, const std::vector<Square> &queens,
                      Convention convention)
{
    std::string text;
    for (int row = 0; row < puzzle.size(); ++row) {
        for (int column = 0; column < puzzle.size(); ++column) {
            const Square square = convention.orient({row, column});
            text += std::ranges::count(queens, square) > 0 || puzzle.isGiven(square) ? 'Q'
                    : puzzle.isBlocked(square)                                       ? '*'
                                                                                     : '.';
        }
        text += '\n';
    }
    return text;
}

} // namespace nqueens
