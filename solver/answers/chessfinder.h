#pragma once

#include "answers/tokens.h"

namespace nqueens {

// Finds squares such as b4, and FEN.
class ChessFinder
{
public:
    explicit ChessFinder(Findings &findings) : m_findings(findings) {}

    // Whether a board stood on the line.
    bool read(const Line &line);
    void finish() { endBoard(); }

private:
    void readFen(const Line &line, std::size_t start, std::size_t end);
    void add(const Line &line, std::size_t at, Square square);
    void endBoard();

    Findings &m_findings;
    WrittenBoard m_board; // with ranks for rows
    Label m_lineLabel;
    bool m_couldBeSize = false; // the last square
    bool m_hasFound = false;
};

} // namespace nqueens
