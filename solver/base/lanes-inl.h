// Vector pieces that every kernel shares. Highway compiles this header once per instruction set,
// which is why it has this guard in place of #pragma once.
#if defined(NQUEENS_LANES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef NQUEENS_LANES_INL_H
#undef NQUEENS_LANES_INL_H
#else
#define NQUEENS_LANES_INL_H
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

HWY_BEFORE_NAMESPACE();
namespace nqueens::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Lane = std::uint32_t;

constexpr int maxLanes = 16;
constexpr bool hasCompress = HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3;
using Tag = hn::CappedTag<Lane, hasCompress ? maxLanes : 8>;
using Vector = hn::Vec<Tag>;
using Chosen = hn::Mask<Tag>;

HWY_INLINE std::size_t laneCount()
{
    return hn::Lanes(Tag());
}

// Enough boards to hide a pass's one mispredicted branch, few enough to stay in the L1 cache.
constexpr std::size_t batch = 512;
// The boards that wait in a row are fewer than a batch, and the children of one pass.
constexpr std::size_t boardsInRow = 2 * batch + maxLanes;

// A row holds every board's first word, then every board's second, and so on. A pointer to a first
// word stands for the board.
template <std::size_t words>
struct Waiting
{
    alignas(64) std::array<Lane, words * boardsInRow> lanes;
};

// A vector of boards.
template <std::size_t words>
using Words = std::array<Vector, words>;

template <std::size_t words>
HWY_INLINE Words<words> load(const Lane *from)
{
    // Without the braces, std::array's constructor would run, and GCC cannot inline NEON into that.
    Words<words> boards{};
    for (std::size_t word = 0; word < words; ++word)
        boards[word] = hn::LoadU(Tag(), from + word * boardsInRow);
    return boards;
}

template <std::size_t words>
HWY_INLINE void store(const Words<words> &boards, Lane *to)
{
    for (std::size_t word = 0; word < words; ++word)
        hn::StoreU(boards[word], Tag(), to + word * boardsInRow);
}

// Whole strides only, until there is not even one.
HWY_INLINE std::size_t boardsInPass(std::size_t waiting, std::size_t stride)
{
    return waiting < stride ? waiting : std::min(batch, waiting - waiting % stride);
}

template <typename Masks>
HWY_INLINE Masks firstSquare(Masks squares)
{
    return hn::And(squares, hn::Sub(hn::Zero(hn::DFromV<Masks>()), squares));
}

HWY_INLINE Chosen isNotEmpty(Vector squares)
{
    return hn::Ne(squares, hn::Zero(Tag()));
}

// The same in one instruction with AVX2 too, for lanes whose top bit is clear.
HWY_INLINE Chosen isPositive(Vector squares)
{
    const hn::RebindToSigned<Tag> tag;
    return hn::RebindMask(Tag(), hn::Gt(hn::BitCast(tag, squares), hn::Zero(tag)));
}

// For each set of up to eight lanes, the order that moves its members to the front.
alignas(32) inline constexpr auto packingOrders = [] {
    std::array<std::array<std::int32_t, 8>, 256> orders{};
    for (Lane set = 0; set < orders.size(); ++set) {
        int next = 0;
        for (Lane rest = set; rest != 0; rest &= rest - 1)
            orders[set][next++] = std::countr_zero(rest);
    }
    return orders;
}();

// Without a compress instruction this uses its own table: Highway 1.0 builds its table on the
// stack at every call, which makes the kernel slower than scalar code.
HWY_INLINE auto packingOrder(Chosen chosen)
{
    if constexpr (hasCompress) {
        return hn::IndicesFromVec(Tag(), hn::Compress(hn::Iota(Tag(), 0), chosen));
    } else {
        std::array<std::uint8_t, 8> bits{};
        hn::StoreMaskBits(Tag(), chosen, bits.data());
        return hn::SetTableIndices(Tag(), packingOrders[bits[0]].data());
    }
}

// Stores the chosen boards side by side, and returns where they end. It writes whole vectors, so
// the row needs that much room past the end.
template <std::size_t words>
HWY_INLINE Lane *pack(const Words<words> &boards, Chosen chosen, Lane *to)
{
    const auto order = packingOrder(chosen);
    for (std::size_t word = 0; word < words; ++word)
        hn::StoreU(hn::TableLookupLanes(boards[word], order), Tag(), to + word * boardsInRow);
    return to + hn::CountTrue(Tag(), chosen);
}

} // namespace nqueens::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
