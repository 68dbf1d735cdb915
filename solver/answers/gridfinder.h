#pragma once

#include "answers/gridrows.h"

namespace nqueens {

// Stacks rows that look alike into blocks, and reads each block as grids.
class GridFinder
{
public:
    explicit GridFinder(Findings &findings) : m_findings(findings) {}

    // Whether the line could be part of a grid.
    bool read(const Line &line);
    void finish() { endBlock(); }

private:
    bool continuesBlock(const GridRow &row) const;
    std::vector<GridRow> rowBeforeText(const Line &line) const;
    void add(GridRow row);
    void endBlock();

    Findings &m_findings;
    std::vector<GridRow> m_block;
    std::size_t m_cells = 0; // in the block
    int m_blankLines = 0;
    bool m_isAfterGap = false;
    int m_lastWidth = 0; // of the last row's line, in characters
};

} // namespace nqueens
