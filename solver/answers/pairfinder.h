#pragma once

#include "answers/tokens.h"

namespace nqueens {

// Finds coordinates by their rhythm: whatever stands between the numbers repeats with a period.
// With period 2 that is "(1, 2) (2, 4)" as well as "Zeile 1: Spalte 2", over any number of lines.
// With period 3, each queen also has a number of its own.
class PairFinder
{
public:
    PairFinder(Findings &findings, std::size_t period) : m_findings(findings), m_period(period) {}

    void read(const Line &line);
    void finish();

private:
    struct Number
    {
        int value = 0;
        int line = 0;
        Signature joint = 0; // what stands before it
        std::string_view text;
        std::string_view after;      // the words up to the next number or the end of the line
        bool followsBracket = false; // a closing one
    };

    void add(const Number &number);
    std::size_t phase() const;
    void endChain();

    Findings &m_findings;
    std::size_t m_period;
    std::vector<Number> m_chain;
    Number m_next;
};

} // namespace nqueens
