#pragma once

#include "board/convention.h"
#include "search/rules.h"
#include "search/step.h"

#include <string>

namespace nqueens {

enum class TraceFormat : std::uint8_t { Text, JsonLines, Csv };

std::string_view eventName(Event event);

// Writes a trace, one step a line. The puzzle is the one the search sees.
class StepWriter
{
public:
    StepWriter(TraceFormat format, const Puzzle &puzzle, Convention convention, Method method = {});

    std::string opening() const;
    void append(std::string &text, const Step &step);

private:
    // On the true board and in the convention's numbers. A backtrack names a row or a column only.
    struct Places
    {
        std::optional<int> row;
        std::optional<int> column;
        std::optional<Square> attacker;
    };

    Places placesOf(const Step &step) const;
    template <char separator>
    void appendQueens(std::string &text, const Step &step, std::string_view openRow) const;
    void appendText(std::string &text, const Step &step, const Places &places) const;
    void appendJson(std::string &text, const Step &step, const Places &places) const;
    void appendCsv(std::string &text, const Step &step, const Places &places) const;

    TraceFormat m_format;
    Puzzle m_puzzle;
    Convention m_convention;
    std::optional<Branch> m_branch; // Plain needs none: its paths are its queens.
};

} // namespace nqueens
