#pragma once

#include "answers/tokens.h"

#include <optional>

namespace nqueens {

// Finds runs of numbers: in brackets, bare, one to a line, or as plain digits. Their queens keep
// the numbers as written until settleNumbers() has seen them all.
class ListFinder
{
public:
    ListFinder(Findings &findings, std::optional<int> size) : m_findings(findings), m_size(size) {}

    void read(const Line &line);
    void finish() { endColumn(); }

private:
    void readToken(Tokens tokens, std::size_t at);
    bool startsAnother(Tokens tokens, std::size_t at) const;
    bool isLabelNumber(Tokens tokens, std::size_t at) const;
    bool isStray(Tokens tokens, std::size_t at) const;
    void add(Tokens tokens, std::size_t at);
    void end(bool isBracketed = false);
    void readDigits(Tokens tokens, std::size_t at);
    void readLoneNumber(Tokens tokens);
    void endColumn();

    Findings &m_findings;
    std::optional<int> m_size;
    WrittenBoard m_run;
    WrittenBoard m_column;  // numbers that each have a line of their own
    int m_words = 0;        // among the run's entries
    char m_bracket = 0;     // that the run started with
    bool m_isIndex = false; // as in q[3], where the brackets hold no board
};

} // namespace nqueens
