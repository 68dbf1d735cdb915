#include "index/simd.h"

#include "index/sweep.h"

#include <hwy/targets.h>

#include <algorithm>
#include <cctype>

namespace nqueens {
namespace {

// Highway gives the better targets the lower bits.
constexpr std::int64_t betterThan(std::int64_t target)
{
    return target - 1;
}

} // namespace

bool capVectorInstructions(std::string_view name)
{
    if (name == "avx512")
        hwy::DisableTargets(0);
    else if (name == "avx2")
        hwy::DisableTargets(betterThan(HWY_AVX2));
    else if (name == "sse4")
        hwy::DisableTargets(betterThan(HWY_SSE4));
    else if (name == "ssse3")
        hwy::DisableTargets(betterThan(HWY_SSSE3));
    else if (name == "none")
        hwy::DisableTargets(betterThan(HWY_EMU128));
    else
        return false;
    // Left to itself, Highway 1.0 dispatches as if there were no cap.
    hwy::GetChosenTarget().Update(hwy::SupportedTargets());
    return true;
}

std::string vectorInstructions()
{
    const std::int64_t best = dispatchedTarget();
    if (best <= HWY_AVX3)
        return "avx512";
    if (best >= HWY_EMU128)
        return "none";
    std::string name = hwy::TargetName(best);
    std::ranges::transform(name, name.begin(), [](unsigned char letter) {
        return static_cast<char>(std::tolower(letter));
    });
    return name;
}

} // namespace nqueens
