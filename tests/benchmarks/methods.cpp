#include "measure.h"

#include "base/parallel.h"
#include "base/simd.h"
#include "index/index.h"
#include "index/wholetree.h"

#include <random>

namespace nqueens::benchmark {

void methods()
{
    const double baseline = baselineSeconds();
    capVectorInstructions("avx2");
    for (const NamedMethod &named : namedMethods) {
        report(QString("tally of size 14, %1, one thread, %2")
                   .arg(named.key.data(), vectorInstructions().c_str()),
               secondsFor([&] { lastStep(Puzzle(14), {}, named.method); }, 5) / baseline,
               "of the baseline's time");
    }
    for (const NamedMethod &named : namedMethods) {
        Index index(Puzzle(15), named.method);
        report(QString("index of size 15, %1, all cores").arg(named.key.data()),
               secondsFor([&] { index.build({.threads = allCores()}); }, 1), "s");
        std::mt19937_64 random(index.furthest().number());
        std::vector<double> seconds(500);
        for (double &each : seconds)
            each =
                secondsFor([&] { index.seek({.step = random() % index.furthest().number()}); }, 1);
        std::ranges::sort(seconds);
        report("99 in 100 random seeks within", seconds[494] * 1000, "ms");
    }
    capVectorInstructions("avx512");
}

} // namespace nqueens::benchmark
