#pragma once

#include "answers/tokens.h"

namespace nqueens {

// The file of "b", "Qb" or "aab". A capital Q alone names a queen, as in Q1 = 2.
std::optional<int> fileOf(std::string_view word);

// Finds squares such as b4, and FEN.
class ChessFinder
{
public:
    explicit ChessFinder(Findings &findings) : m_findings(findings) {}

    void read(const Line &line);
    void finish() { endBoard(); }

private:
    void readFen(Tokens word);
    void add(Tokens name, Square square);
    void endBoard();

    Findings &m_findings;
    WrittenBoard m_board; // with ranks for rows

    bool m_couldBeSize = false; // the last square
};

} // namespace nqueens
