#pragma once

#include "board/convention.h"
#include "board/queens.h"

#include <optional>
#include <span>
#include <string>

namespace nqueens {

enum class SolutionFormat : std::uint8_t { List, Csv, JsonLines, Json, Grid, LeetCode, Chess, Fen };

// Writes a file of solutions piece by piece: the opening, each solution, the closing.
class SolutionWriter
{
public:
    SolutionWriter(SolutionFormat format, int size, Convention convention);

    std::string opening() const;
    bool writesNumbers() const;
    void append(std::string &text, std::optional<Count> number, const Queens &solution);
    void append(std::string &text, Count firstNumber, std::span<const Queens> solutions);
    std::string closing() const;

private:
    Queens onTrueBoard(const Queens &solution) const;

    SolutionFormat m_format;
    int m_size;
    Convention m_convention;
    bool m_isFirst = true;
};

// One solution as people read it: a list or, in that convention, chess squares. No line end.
std::string solutionText(const Queens &solution, Convention convention);

// A line for each row, as a puzzle file has them: Q for a queen and * for a blocked square.
std::string boardText(const Puzzle &puzzle, const std::vector<Square> &queens,
                      Convention convention);

} // namespace nqueens
