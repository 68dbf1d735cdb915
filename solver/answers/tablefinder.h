#pragma once

#include "answers/tokens.h"

namespace nqueens {

// Reads the records under a header such as "solution,row_1,row_2,row_3,row_4". The fields whose
// names differ only in a number that counts up are the board, in whatever order they stand.
class TableFinder
{
public:
    explicit TableFinder(Findings &findings) : m_findings(findings) {}

    // Whether the line belongs to such a table.
    bool read(const Line &line);

private:
    void readHeader(const Line &line);
    bool readRecord(const Line &line);

    Findings &m_findings;
    std::string_view m_header; // until the first record takes it
    char m_separator = 0;
    std::size_t m_width = 0;           // of the header, in fields
    int m_indent = 0;                  // of the header
    std::vector<std::size_t> m_fields; // the place of each row's field
};

} // namespace nqueens
