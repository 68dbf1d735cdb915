#include "fuzz/readers.h"

#include <cstdint>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    nqueens::test::exerciseReader(
        NQUEENS_READER, {reinterpret_cast<const char *>(data), static_cast<qsizetype>(size)});
    return 0;
}
