#pragma once

#include <cassert>
#include <cstdint>
#include <vector>

namespace nqueens {

// SplitMix64. The standard library's distributions differ between platforms, and a seed must give
// the same run on all of them.
class Random
{
public:
    explicit Random(std::uint64_t seed, std::uint64_t stream = 0) : m_state(mix(mix(seed) + stream))
    {}

    std::uint64_t next() { return mix(m_state += 0x9e3779b97f4a7c15); }

    // Lemire's method: scales, and draws again in the few cases that would favour some numbers.
    int below(int bound)
    {
        assert(bound > 0);
        const auto range = static_cast<std::uint32_t>(bound);
        for (;;) {
            const std::uint64_t scaled = (next() >> 32) * range;
            const auto rest = static_cast<std::uint32_t>(scaled);
            if (rest >= range || rest >= (0 - range) % range)
                return static_cast<int>(scaled >> 32);
        }
    }

    // From 0 up to, but not including, 1.
    double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }

    template <typename Item>
    Item among(const std::vector<Item> &items)
    {
        return items[below(static_cast<int>(items.size()))];
    }

private:
    static constexpr std::uint64_t mix(std::uint64_t bits)
    {
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }

    std::uint64_t m_state;
};

} // namespace nqueens
