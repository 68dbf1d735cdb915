#pragma once

#include "answers/tokens.h"

namespace nqueens {

// Finds grids from their queens alone: a mark that stands once on each line, at even distances.
// That serves where the empty squares are blank, or too ornate to be told apart.
class SpacingFinder
{
public:
    explicit SpacingFinder(Findings &findings) : m_findings(findings) {}

    void read(const Line &line);
    void finish();

private:
    struct Place
    {
        int line = 0;
        int column = 0;
        std::string_view row; // its line, but for words at the end
    };

    struct Trail
    {
        std::string mark;

        std::vector<Place> places;
    };

    void end(const Trail &trail);
    void addBoards(const Trail &trail, std::span<const Place> places);

    Findings &m_findings;
    std::vector<Trail> m_trails;
};

} // namespace nqueens
