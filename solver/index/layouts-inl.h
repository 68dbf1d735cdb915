// How the sweep holds boards in vectors. Highway compiles this header once per instruction set,
// which is why it has this guard in place of #pragma once.
#if defined(NQUEENS_LAYOUTS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef NQUEENS_LAYOUTS_INL_H
#undef NQUEENS_LAYOUTS_INL_H
#else
#define NQUEENS_LAYOUTS_INL_H
#endif

#include "base/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace nqueens::HWY_NAMESPACE {

// Partial boards, one to a lane: what is attacked in a row, and the squares left to try there.
template <typename Masks>
struct Boards
{
    Masks columns, falling, rising, untried;
};

// A board waits as 32-bit words, which is what pack() moves. Its untried squares are the low bits
// of the first word. A vector of boards is one or more parts, each a vector of every word.

constexpr int halfBits = 16;

HWY_INLINE Vector lowHalves(Vector lanes)
{
    return hn::And(lanes, hn::Set(Tag(), (1U << halfBits) - 1));
}

// One mask to a word, for any size.
struct WideLayout
{
    using MaskTag = Tag;
    using Masks = Vector;
    static constexpr std::size_t words = 4;
    static constexpr int parts = 1;

    static HWY_INLINE Boards<Masks> boardsAt(const Lane *from)
    {
        const auto [untried, columns, falling, rising] = load<words>(from);
        return {columns, falling, rising, untried};
    }

    static HWY_INLINE void toWords(const Boards<Masks> &boards, int /*part*/, Vector *to)
    {
        to[0] = boards.untried;
        to[1] = boards.columns;
        to[2] = boards.falling;
        to[3] = boards.rising;
    }

    static HWY_INLINE Vector widen(Masks masks, int /*part*/) { return masks; }
    static HWY_INLINE Chosen hasUntried(Vector firstWord) { return isNotEmpty(firstWord); }
};

// Both diagonals in one word, up to size 18. In an edge column a diagonal is either clear or about
// to leave the board, so the 16 columns between the edges hold all that the rows below need.
struct MiddleLayout : WideLayout
{
    static constexpr std::size_t words = 3;

    static HWY_INLINE Boards<Masks> boardsAt(const Lane *from)
    {
        const auto [untried, columns, diagonals] = load<words>(from);
        return {.columns = columns,
                .falling = hn::ShiftLeft<1>(hn::ShiftRight<halfBits>(diagonals)),
                .rising = hn::ShiftLeft<1>(lowHalves(diagonals)),
                .untried = untried};
    }

    static HWY_INLINE void toWords(const Boards<Masks> &boards, int /*part*/, Vector *to)
    {
        to[0] = boards.untried;
        to[1] = boards.columns;
        to[2] =
            hn::Or(hn::ShiftLeft<halfBits - 1>(boards.falling), hn::ShiftRight<1>(boards.rising));
    }
};
constexpr int mostMiddleSize = 18;

#if HWY_TARGET == HWY_SCALAR
using NarrowLayout = WideLayout;
#else
// Two masks to a word, up to size 16: half the words to pack, and twice the boards in a vector.
// The boards in the even lanes are one part, and those in the odd lanes the other.
struct NarrowLayout
{
    using MaskTag = hn::Repartition<std::uint16_t, Tag>;
    using Masks = hn::Vec<MaskTag>;
    static constexpr std::size_t words = 2;
    static constexpr int parts = 2;

    static HWY_INLINE Boards<Masks> boardsAt(const Lane *from)
    {
        const auto [evenSquares, evenDiagonals] = load<words>(from);
        const auto [oddSquares, oddDiagonals] = load<words>(from + laneCount());
        return {.columns = pairHalves(evenSquares, oddSquares, 1),
                .falling = pairHalves(evenDiagonals, oddDiagonals, 0),
                .rising = pairHalves(evenDiagonals, oddDiagonals, 1),
                .untried = pairHalves(evenSquares, oddSquares, 0)};
    }

    static HWY_INLINE void toWords(const Boards<Masks> &boards, int part, Vector *to)
    {
        to[0] = asWords(pairHalves(asWords(boards.untried), asWords(boards.columns), part));
        to[1] = asWords(pairHalves(asWords(boards.falling), asWords(boards.rising), part));
    }

    static HWY_INLINE Vector widen(Masks masks, int part)
    {
        return part == 0 ? lowHalves(asWords(masks)) : hn::ShiftRight<halfBits>(asWords(masks));
    }

    static HWY_INLINE Chosen hasUntried(Vector firstWord)
    {
        return isPositive(lowHalves(firstWord));
    }

private:
    static HWY_INLINE Vector asWords(Masks masks) { return hn::BitCast(Tag(), masks); }
    static HWY_INLINE Masks asMasks(Vector lanes) { return hn::BitCast(MaskTag(), lanes); }

    // The low (0) or high (1) half of each word of `even`, followed by the same half from `odd`.
    static HWY_INLINE Masks pairHalves(Vector even, Vector odd, int half)
    {
        return half == 0 ? hn::OddEven(asMasks(hn::ShiftLeft<halfBits>(odd)), asMasks(even))
                         : hn::OddEven(asMasks(odd), asMasks(hn::ShiftRight<halfBits>(even)));
    }
};
#endif
constexpr int mostNarrowSize = 16;

} // namespace nqueens::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
