#include "baseline.h"

#include <array>
#include <bit>
#include <charconv>

namespace nqueens::benchmark {
namespace {

std::uint64_t count(unsigned all, unsigned columns, unsigned left, unsigned right)
{
    if (columns == all)
        return 1;
    std::uint64_t found = 0;
    for (unsigned free = all & ~(columns | left | right); free != 0; free &= free - 1) {
        const unsigned queen = free & -free;
        found += count(all, columns | queen, (left | queen) << 1, (right | queen) >> 1);
    }
    return found;
}

struct Lister
{
    int size;
    std::FILE *output;
    std::array<int, 32> queens{};

    void print() const
    {
        std::array<char, 128> line{'['};
        char *end = line.data() + 1;
        for (int row = 0; row < size; ++row) {
            end = std::to_chars(end, end + 2, queens[row] + 1).ptr;
            *end++ = row + 1 < size ? ' ' : ']';
        }
        *end++ = '\n';
        std::fwrite(line.data(), 1, end - line.data(), output);
    }

    void list(int row, unsigned columns, unsigned left, unsigned right)
    {
        if (row == size) {
            print();
            return;
        }
        for (unsigned free = ((1U << size) - 1) & ~(columns | left | right); free != 0;
             free &= free - 1) {
            const unsigned queen = free & -free;
            queens[row] = std::countr_zero(queen);
            list(row + 1, columns | queen, (left | queen) << 1, (right | queen) >> 1);
        }
    }
};

} // namespace

std::uint64_t countWithBitMasks(int size)
{
    std::uint64_t found = 0;
    for (int column = 0; 2 * column < size; ++column) {
        const unsigned queen = 1U << column;
        found += count((1U << size) - 1, queen, queen << 1, queen >> 1)
                 * (2 * column + 1 == size ? 1 : 2);
    }
    return found;
}

void listWithBitMasks(int size, std::FILE *output)
{
    Lister{size, output}.list(0, 0, 0, 0);
    std::fflush(output);
}

} // namespace nqueens::benchmark
