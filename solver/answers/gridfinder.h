#pragma once

#include "answers/gridrows.h"

namespace nqueens {

// Stacks rows that look alike into blocks, and reads each block as grids.
class GridFinder
{
public:
    explicit GridFinder(Findings &findings) : m_findings(findings) {}

    void read(const Line &line);
    void finish() { endBlock(); }

private:
    bool continuesBlock(const GridRow &row) const;

    void add(GridRow row);
    void endBlock();

    Findings &m_findings;
    std::vector<GridRow> m_block;
    std::size_t m_cells = 0; // in the block
    int m_blankLines = 0;
    bool m_isAfterGap = false;
};

} // namespace nqueens
