#include "baseline.h"
#include "measure.h"

#include "base/parallel.h"
#include "base/simd.h"
#include "count/counter.h"
#include "index/index.h"
#include "index/wholetree.h"

#include <QFileInfo>
#include <QTemporaryDir>

#include <random>
#include <thread>

namespace nqueens::benchmark {
namespace {

void forEachVectorSet(const std::function<void(const char *name)> &measure)
{
    for (const char *cap : {"avx2", "avx512"}) {
        capVectorInstructions(cap);
        if (vectorInstructions() == cap)
            measure(cap);
    }
    capVectorInstructions("avx512");
}

// Two virtual cores may be one real one. Two runs that share nothing show what the machine allows.
void reportScaling(const std::function<void(int threads)> &work)
{
    constexpr int rounds = 9;
    double one = std::numeric_limits<double>::max();
    double two = one;
    double pair = one;
    for (int round = 0; round < rounds; ++round) {
        one = std::min(one, secondsFor([&] { work(1); }, 1));
        two = std::min(two, secondsFor([&] { work(2); }, 1));
        pair = std::min(pair, secondsFor(
                                  [&] {
                                      const std::jthread other(work, 1);
                                      work(1);
                                  },
                                  1));
    }
    report("two threads", one / two, "times one");
    report("two separate runs at once", 2 * one / pair, "times one");
}

} // namespace

double baselineSeconds()
{
    static const double seconds = secondsFor(
        [] {
            if (countWithBitMasks(16) == 0)
                qFatal("The baseline found nothing.");
        },
        2);
    report("baseline, size 16", seconds, "s");
    return seconds;
}

void kernel()
{
    const double baseline = baselineSeconds();
    const auto tally = [](int threads) { lastStep(Puzzle(16), {.threads = threads}); };
    forEachVectorSet([&](const char *name) {
        report(QString("tally of size 16, one thread, %1").arg(name),
               baseline / secondsFor([&] { tally(1); }, 5), "times the baseline's speed");
    });
    reportScaling(tally);
}

void listing()
{
    std::FILE *sink = std::fopen("/dev/null", "w");
    const double plain = secondsFor([&] { listWithBitMasks(15, sink); });
    std::fclose(sink);
    report("plain bit-mask listing, size 15", plain, "s");
    forEachVectorSet([&](const char *name) {
        report(QString("solve 15, one thread, %1").arg(name),
               plain / runProgram({"solve", "15", "--threads", "1"}, 7, name).seconds,
               "times its speed");
    });

    const Usage list = runProgram({"solve", "16"});
    const Usage csv = runProgram({"solve", "16", "--format", "csv"});
    report("solve 16, two threads",
           runProgram({"solve", "16", "--threads", "1"}).seconds
               / runProgram({"solve", "16", "--threads", "2"}).seconds,
           "times one");
    report("solve 16", list.megabytes, "MB");
    report("solve 16 as CSV", csv.megabytes, "MB");
    report("solve 16 as CSV", csv.seconds / list.seconds, "times the list's time");
}

void seeking()
{
    for (const int size : {16, 18}) {
        Index index{Puzzle(size)};
        report(QString("index of size %1, all cores").arg(size),
               secondsFor([&] { index.build({.threads = allCores()}); }, 1), "s");
        std::mt19937_64 random(size);
        std::vector<double> seconds(1000);
        for (double &each : seconds)
            each =
                secondsFor([&] { index.seek({.step = random() % index.furthest().number()}); }, 1);
        std::ranges::sort(seconds);
        report("99 in 100 random seeks within", seconds[989] * 1000, "ms");
    }
}

void counting()
{
    const double baseline = baselineSeconds();
    const auto count = [](int threads) { countSolutions(Puzzle(18), {.threads = threads}); };
    forEachVectorSet([&](const char *name) {
        report(QString("count of size 18, one thread, %1").arg(name),
               secondsFor([&] { count(1); }) / baseline, "of the baseline's time");
    });
    reportScaling(count);
    report("a thousandth of size 22", runProgram({"count", "22", "--part", "1/1000"}, 1).megabytes,
           "MB");
}

void repairing()
{
    const double baseline = baselineSeconds();
    const Usage usage = runProgram({"repair", "10000000", "--threads", "1"}, 5, "avx2");
    report("ten million queens, verified, one thread, avx2", usage.seconds / baseline,
           "of the baseline's time");
    report("ten million queens", usage.megabytes, "MB");
    report("the mean of ten seeds",
           runProgram({"repair", "10000000", "--runs", "10", "--threads", "1"}, 1, "avx2").seconds
               / 10 / baseline,
           "of the baseline's time");
    report("ten million queens, written as a list",
           runProgram({"repair", "10000000", "--format", "list"}, 3, "avx2").seconds / baseline,
           "of the baseline's time");
    report("a million queens from a random start",
           runProgram({"repair", "1000000", "--start", "random"}).seconds, "s");
}

void files()
{
    const QTemporaryDir folder;
    const QString gif = folder.filePath("a.gif");
    report(
        "92 solutions as PDF",
        runProgram({"render", "8", "--solutions", "1-92", "-o", folder.filePath("a.pdf")}).seconds,
        "s");
    report("300 steps as GIF", runProgram({"render", "8", "--steps", "1-300", "-o", gif}).seconds,
           "s");
    report("300 steps as GIF", static_cast<double>(QFileInfo(gif).size()) / 1e6, "MB");
}

} // namespace nqueens::benchmark
