#pragma once

#include <cstdint>
#include <cstdio>

// The usual fast solver, which every speed is compared with: scalar recursion on three bit masks.
namespace nqueens::benchmark {

// Halved by mirror symmetry.
std::uint64_t countWithBitMasks(int size);
// Prints what `nqueens solve` prints, through a buffer.
void listWithBitMasks(int size, std::FILE *output);

} // namespace nqueens::benchmark
