#include "base/simd.h"
#include "cli/checkpoint.h"
#include "features/marking/handedfile.h"
#include "index/wholetree.h"
#include "support/program.h"
#include "support/published.h"
#include "support/reference.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

using namespace nqueens;
using namespace nqueens::test;

class CountTest final : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    static CountState stateAfter(int size, Count units)
    {
        CountState kept;
        countSolutions(Puzzle(size), {}, {}, {}, [&](const CountState &state) {
            kept = state.unitsDone == units ? state : kept;
        });
        return kept;
    }

private slots:
    void cleanup() { capVectorInstructions("avx512"); }

    void everyVectorTargetGivesThePublishedCounts()
    {
        for (const char *cap : {"avx512", "avx2", "sse4", "ssse3", "none"}) {
            capVectorInstructions(cap);
            for (int size = 1; size <= 14; ++size)
                QCOMPARE(countSolutions(Puzzle(size), {.threads = 1 + size % 3}),
                         publishedSolutions[size]);
        }
    }

    void classesAreThePublishedOnes()
    {
        for (int size = 1; size <= 17; ++size)
            QCOMPARE(countFundamental(size, publishedSolutions[size], {}),
                     publishedFundamental[size]);
        QCOMPARE(runProgram("count 13 --fundamental").out, "9233\n");
    }

    void partsAddUpAndAreOfLikeSize()
    {
        std::mt19937 random(10);
        for (const Puzzle &puzzle :
             {Puzzle(15), randomPuzzle(random, 14, 3), randomPuzzle(random, 6, 10)}) {
            std::array<Count, 3> parts{};
            for (Count index = 1; index <= parts.size(); ++index)
                parts[index - 1] = countSolutions(puzzle, {.threads = 2}, {index, parts.size()});
            QCOMPARE(parts[0] + parts[1] + parts[2], lastStep(puzzle).counters.solutions);
            QVERIFY(!puzzle.isEmpty() || std::ranges::max(parts) < std::ranges::min(parts) * 5 / 4);
        }
    }

    void aKilledCountResumesToTheRightTotal()
    {
        const QString file = m_folder.filePath("killed");
        const QStringList command{"count", "17", "--threads", "1", "--checkpoint", file};
        QProcess process;
        startProgram(process, command, "export NQUEENS_SIMD=none");
        // The first state is the start; the second has work in it.
        QVERIFY(QTest::qWaitFor([&] { return contentOf(file).count('\n') >= 3; }, 120'000));
        process.kill();
        finish(process);
        QCOMPARE(runProgram(command).out, "95815104\n");
    }

    void aCheckpointThatFailsForAMomentDoesNotEndTheCount()
    {
        const QString folder = m_folder.filePath("away");
        const QString file = folder + "/checkpoint";
        QVERIFY(QDir().mkdir(folder));
        QProcess process;
        startProgram(process, {"count", "20", "--threads", "1", "--checkpoint", file});
        QVERIFY(QTest::qWaitFor(
            [&] { return QFileInfo::exists(file) && QDir(folder).removeRecursively(); }, 120'000));
        QByteArray said;
        QVERIFY(QTest::qWaitFor(
            [&] { return (said += process.readAllStandardError()).contains("tries again"); },
            120'000));
        QVERIFY(QDir().mkdir(folder));
        QVERIFY(QTest::qWaitFor([&] { return QFileInfo::exists(file); }, 120'000));
        process.kill();
        finish(process);
    }

    void aTornFileResumesFromWhatIsSound()
    {
        Checkpoint writer(Puzzle(12), {});
        writer.write(stateAfter(12, 20));
        const QByteArray whole = writer.write(stateAfter(12, 90));
        for (qsizetype length = 0; length <= whole.size(); ++length) {
            const CountState state =
                Checkpoint(Puzzle(12), {}).read(whole.left(length) + QByteArray(length % 3, '\0'));
            QVERIFY(length < whole.size() - 1 || state.unitsDone == 90);
            QCOMPARE(countSolutions(Puzzle(12), {}, {}, state), publishedSolutions[12]);
        }
    }

    // A checkpoint of format 1. It must resume in every later version: never change it.
    void aFormat1CheckpointResumes()
    {
        const QByteArray stored =
            "nqueens checkpoint format 1 size 12 part 1/1 puzzle empty units 0\n"
            "100 4866 5095d7c8377c90d4\n";
        QVERIFY(Checkpoint(Puzzle(12), {}).read(stored).unitsDone > 0);
        store(m_folder.filePath("old"), stored);
        QCOMPARE(runProgram({"count", "12", "--checkpoint", m_folder.filePath("old")}).out,
                 "14200\n");
    }

    void anotherCountsFileIsRefusedAndLeftAlone()
    {
        const QString file = m_folder.filePath("other");
        QCOMPARE(runProgram({"count", "9", "--part", "1/2", "--checkpoint", file}).status, 0);
        const QByteArray mine = contentOf(file);
        for (const QByteArray &content :
             {mine, QByteArray("my thesis"), QByteArray(mine).replace("format 1", "format 2")}) {
            store(file, content);
            for (const QStringList &count : {QStringList{"10", "--part", "1/2"},
                                             {"9", "--part", "2/2"},
                                             {"9", "--part", "1/2", "--block", "1,1"}}) {
                QCOMPARE(runProgram(QStringList{"count", "--checkpoint", file} + count).status, 2);
                QCOMPARE(contentOf(file), content);
            }
        }
    }

    void badUsageIsRefused()
    {
        QVERIFY(runProgram("count 25").error.contains("up to size 24"));
        for (const char *command :
             {"count 25", "count 8 --part 3/2", "count 8 --part 0/2", "count 8 --part 2",
              "count 8 --part 1/2 --fundamental", "count 8 --queen a1 --fundamental"})
            QCOMPARE(runProgram(command).status, 2);
        QCOMPARE(runProgram("count 8 --queen b4 --queen d5").out, "2\n");
    }
};

QTEST_GUILESS_MAIN(CountTest)
#include "tst_count.moc"
