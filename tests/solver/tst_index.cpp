#include "base/simd.h"
#include "base/thread.h"
#include "board/symmetry.h"
#include "index/census.h"
#include "index/solutionnumbers.h"
#include "index/wholetree.h"
#include "support/published.h"
#include "support/reference.h"

#include <QTest>

#include <thread>

using namespace nqueens;
using namespace nqueens::test;

// Also runs under the thread sanitizer.
class IndexTest final : public QObject
{
    Q_OBJECT

    // Steps from all over a search that is too long to keep.
    static std::vector<Step> sampleSteps(const Puzzle &puzzle, std::mt19937 &random, Count spacing)
    {
        std::vector<Step> samples;
        Stepper stepper(puzzle);
        Count next = random() % spacing;
        do {
            if (stepper.step().number() == next) {
                samples.push_back(stepper.step());
                next += 1 + random() % (2 * spacing);
            }
        } while (stepper.forward());
        samples.push_back(stepper.step());
        std::ranges::shuffle(samples, random);
        return samples;
    }

    static bool everyGoalFinds(Index &index, const Step &step)
    {
        bool found = index.seek({.step = step.number()}) == step;
        if (step.event == Event::Solution)
            found = found && index.seek({.solution = step.counters.solutions}) == step;
        if (step.entersSubtree())
            found = found && index.seek({.entering = step.path}) == step;
        if (step.event == Event::Remove)
            found = found && index.seek({.leaving = step.path.with(step.column)}) == step;
        return found;
    }

private slots:
    void cleanup() { capVectorInstructions("avx512"); }

    void everyVectorTargetAgreesWithTheStepper_data()
    {
        QTest::addColumn<QByteArray>("cap");
        for (const char *cap : {"avx512", "avx2", "sse4", "ssse3", "none"})
            QTest::newRow(cap) << QByteArray(cap);
    }

    void everyVectorTargetAgreesWithTheStepper()
    {
        QFETCH(QByteArray, cap);
        QVERIFY(capVectorInstructions(cap.constData()));
        if (vectorInstructions() != cap.constData()) {
            QVERIFY(cap != "none");
            QSKIP("This processor lacks these instructions.");
        }

        std::mt19937 random(3);
        std::vector<Puzzle> puzzles{narrowPuzzle(random, firstSolutionOf32, 3),
                                    narrowPuzzle(random, mirrored(firstSolutionOf32, 32), 3)};
        for (int size = 1; size <= 10; ++size) {
            puzzles.emplace_back(size);
            for (int percent = 0; percent < 60; percent += 10)
                puzzles.push_back(randomPuzzle(random, size, percent));
        }
        // Around the sizes at which boards are held in another layout.
        for (const int size : {16, 15, 17, 18, 19})
            puzzles.push_back(randomPuzzle(random, size, size < 18 ? 50 : 60));
        for (const Puzzle &puzzle : puzzles) {
            Stepper stepper(puzzle);
            std::vector<Queens> solutions;
            while (stepper.forward()) {
                if (stepper.step().event == Event::Solution)
                    solutions.push_back(stepper.step().path);
            }
            const MethodKernel kernel(puzzle, {});
            QVERIFY(Stepper(puzzle).endOfSubtree(kernel.subtotal({})) == stepper.step());
            QVERIFY(kernel.solutions({}) == solutions);
        }
    }

    void seekingEqualsSteppingAtEveryStep()
    {
        std::mt19937 random(4);
        for (int size = 1; size <= 7; ++size) {
            for (const Puzzle &puzzle : {Puzzle(size), randomPuzzle(random, size, 15)}) {
                Index index(puzzle);
                for (const Step &step : referenceSteps(puzzle))
                    QVERIFY2(everyGoalFinds(index, step),
                             QByteArray::number(qint64(step.number())));
            }
        }
    }

    void seekingEqualsSteppingOnLargerBoards()
    {
        std::mt19937 random(5);
        for (const Puzzle &puzzle : {Puzzle(11), randomPuzzle(random, 13, 10),
                                     narrowPuzzle(random, firstSolutionOf32, 3)}) {
            Index index(puzzle);
            for (const Step &step : sampleSteps(puzzle, random, 50'000))
                QVERIFY(everyGoalFinds(index, step));
        }
    }

    void aBuiltIndexAgreesWhileOthersUseIt()
    {
        std::mt19937 random(6);
        const Puzzle puzzle(13);
        const std::vector<Step> samples = sampleSteps(puzzle, random, 4'000'000);
        Index index(puzzle);
        QVERIFY(index.plan().depth > 0);
        std::jthread builder =
            startThread([&](const std::stop_token &) { index.build({.threads = 3}); });
        for (const Step &step : samples)
            QVERIFY(everyGoalFinds(index, step));
        builder.join();
        QVERIFY(index.furthest().isLast());
        QVERIFY(index.furthest() == lastStep(puzzle));
    }

    void aFullIndexThinsItsMilestones()
    {
        const Puzzle puzzle(13);
        Index whole(puzzle);
        Index thinned(puzzle, {}, 4);
        whole.build({});
        thinned.build({});
        QVERIFY(thinned.milestoneCount() <= 4);
        for (const Count solution : {1U, 30'000U, 73'712U})
            QVERIFY(thinned.seek({.solution = solution}) == whole.seek({.solution = solution}));
    }

    void totalsAreThePublishedOnesOnAnyNumberOfThreads()
    {
        for (int size = 1; size <= 14; ++size) {
            const Counters total = lastStep(Puzzle(size), {.threads = 1 + size % 4}).counters;
            QCOMPARE(total.solutions, publishedSolutions[size]);
            QCOMPARE(total.placed + 1, publishedNodes[size]);
        }
    }

    void solutionKIsTheKthFound()
    {
        const std::vector<Queens> expected = referenceSolutions(Puzzle(9));
        Index index{Puzzle(9)};
        for (Count number = 1; number <= expected.size(); ++number) {
            QVERIFY(index.seek({.solution = number}).path == expected[number - 1]);
            QVERIFY(collectSolutions(index, {number, 1}) == std::vector{expected[number - 1]});
        }
        QCOMPARE(listSolutions(index, {.from = 353}, [](Count, auto) { QFAIL("past the end"); }),
                 Count{352});
    }

    void rangesAndClassesAgreeWithTheWholeList()
    {
        const auto index = std::make_shared<Index>(Puzzle(13));
        std::vector<Queens> all = collectSolutions(*index, {}, {.threads = 3});
        QCOMPARE(Count{all.size()}, publishedSolutions[13]);
        QVERIFY(std::ranges::is_sorted(all));
        const std::vector<Queens> stretch =
            collectSolutions(*index, {40'001, 9000}, {.threads = 2});
        QVERIFY(std::ranges::equal(stretch, std::span(all).subspan(40'000, 9000)));

        std::erase_if(all, std::not_fn(isFundamental));
        QCOMPARE(Count{all.size()}, publishedFundamental[13]);
        Census census(index, {.fundamental = true});
        census.take({.threads = 2});
        QVERIFY(census.isComplete());
        QCOMPARE(census.found(), Count{all.size()});
        QVERIFY(
            std::ranges::equal(census.solutions(1001, 5000), std::span(all).subspan(1000, 5000)));
        QVERIFY(collectSolutions(*index, {.sieve = {.fundamental = true}}) == all);
    }

    void theCensusCountsEachSquare()
    {
        Census census(std::make_shared<Index>(Puzzle(8)), {});
        census.take({});
        SquareUse expected{};
        for (const Queens &solution : referenceSolutions(Puzzle(8))) {
            for (int row = 0; row < 8; ++row)
                ++expected[row][solution[row]];
        }
        QVERIFY(census.squareUse() == expected);
    }

    void seeksWorkBeyondReach()
    {
        Index index{Puzzle(20)};
        QVERIFY(!index.plan().isWithinReach());
        QVERIFY(Plan(Puzzle(18)).isWithinReach() && !Plan(Puzzle(19)).isWithinReach());
        QCOMPARE(index.seek({.solution = 1}).counters.tried, publishedTriedToFirst[20]);

        Index largest{Puzzle(32)};
        const Step first = largest.seek({.solution = 1});
        QVERIFY(first.path == firstSolutionOf32);
        Stepper stepper(Puzzle(32), first);
        for (int steps = 0; steps < 100'000; ++steps)
            stepper.back();
        QVERIFY(largest.seek({.step = first.number() - 100'000}) == stepper.step());
    }

    void longWorkCanBeCancelled()
    {
        std::stop_source source;
        const Task task{source.get_token(), 2, [&](double) { source.request_stop(); }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, lastStep(Puzzle(24), task));
        QVERIFY_THROWS_EXCEPTION(Cancelled, Index(Puzzle(32)).seek({}, task));
    }

    void anySolutionGetsItsNumber()
    {
        for (const int size : {1, 6, 9, 13}) {
            Index listed{Puzzle(size)};
            Index fresh{Puzzle(size)};
            const std::vector<Queens> all = collectSolutions(listed, {});
            SolutionNumbers numbers(fresh);
            for (std::size_t at = 0; at < all.size(); at += 1 + at / 50)
                QVERIFY(numbers.of(all[at], {}) == at + 1);
        }
    }

    void symmetricSolutionsAreThoseThatAHalfTurnKeeps()
    {
        std::mt19937 random(4);
        for (int round = 0; round < 40; ++round) {
            const int size = round % 10 + 1;
            const Puzzle puzzle = round < 10 ? Puzzle(size) : randomPuzzle(random, size, 3);
            std::vector<Queens> expected = referenceSolutions(puzzle);
            std::erase_if(expected, [&](const Queens &solution) {
                return std::ranges::any_of(solution.squares(), [&](Square queen) {
                    return solution[size - 1 - queen.row] != size - 1 - queen.column;
                });
            });
            Index index(puzzle);
            QVERIFY(collectSolutions(index, {.sieve = {.symmetric = true}}) == expected);
        }
        // From OEIS A032522.
        Index large{Puzzle(18)};
        const std::vector<Queens> all = collectSolutions(large, {.sieve = {.symmetric = true}});
        QCOMPARE(all.size(), 18'104U);
        QVERIFY(std::ranges::is_sorted(all));
    }
};

QTEST_APPLESS_MAIN(IndexTest)
#include "tst_index.moc"
