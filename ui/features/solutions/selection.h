#pragma once

#include "board/square.h"
#include <map>

namespace nqueens {

// Places in a list, from 0. It keeps stretches, so a selection of millions costs nothing.
class Selection
{
public:
    // Each stretch's first place, and its length.
    const std::map<Count, Count> &stretches() const { return m_stretches; }
    bool contains(Count place) const;
    Count count() const;

    void add(Count first, Count count = 1);
    void remove(Count place);

private:
    std::map<Count, Count> m_stretches; // None touches another.
};

} // namespace nqueens
