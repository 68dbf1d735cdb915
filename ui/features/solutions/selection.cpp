#include "features/solutions/selection.h"

#include <algorithm>

namespace nqueens {

bool Selection::contains(Count place) const
{
    const auto next = m_stretches.upper_bound(place);
    return next != m_stretches.begin() && place - std::prev(next)->first < std::prev(next)->second;
}

Count Selection::count() const
{
    Count all = 0;
    for (const auto &[first, length] : m_stretches)
        all += length;
    return all;
}

void Selection::add(Count first, Count count)
{
    Count end = first + count;
    auto next = m_stretches.upper_bound(end);
    while (next != m_stretches.begin()) {
        const auto [start, length] = *std::prev(next);
        if (start + length < first)
            break;
        first = std::min(first, start);
        end = std::max(end, start + length);
        next = m_stretches.erase(std::prev(next));
    }
    m_stretches[first] = end - first;
}

void Selection::remove(Count place)
{
    if (!contains(place))
        return;
    const auto [first, length] = *std::prev(m_stretches.upper_bound(place));
    m_stretches.erase(first);
    if (place > first)
        m_stretches[first] = place - first;
    if (place + 1 < first + length)
        m_stretches[place + 1] = first + length - place - 1;
}

} // namespace nqueens
