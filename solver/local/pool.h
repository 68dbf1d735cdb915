#pragma once

#include "base/random.h"
#include "local/bits.h"

#include <optional>

namespace nqueens::local {

// Rows or columns to draw from. It must be told of each that comes to belong, but finds out by
// itself, when it draws one, that it no longer does.
class Pool
{
public:
    explicit Pool(int bound) : m_isListed(bound) {}

    // All that belong, and some that once did.
    const std::vector<int> &listed() const { return m_listed; }

    void add(int number)
    {
        if (!m_isListed.has(number))
            m_listed.push_back(number);
        m_isListed.add(number);
    }

    // Each that belongs is as likely as any other.
    template <typename Belongs>
    std::optional<int> draw(Random &random, Belongs belongs)
    {
        while (!m_listed.empty()) {
            int &drawn = m_listed[random.below(static_cast<int>(m_listed.size()))];
            if (belongs(drawn))
                return drawn;
            m_isListed.remove(drawn);
            drawn = m_listed.back();
            m_listed.pop_back();
        }
        return std::nullopt;
    }

private:
    std::vector<int> m_listed;
    Bits m_isListed;
};

} // namespace nqueens::local
