#include "backtracking/playback.h"
#include "support/reference.h"

#include <QTest>

using namespace nqueens;
using namespace nqueens::test;

// Also runs under the thread sanitizer.
class PlaybackTest final : public QObject
{
    Q_OBJECT

private slots:
    void eachSignalMeansOneThing()
    {
        Playback playback;
        QString heard;
        connect(&playback, &Playback::searchChanged, this, [&] { heard += 's'; });
        connect(&playback, &Playback::puzzleChanged, this, [&] { heard += 'p'; });
        connect(&playback, &Playback::conventionChanged, this, [&] { heard += 'c'; });
        Puzzle puzzle(8);
        puzzle.setGiven({4, 1});

        playback.stepForward();
        playback.setConvention({Fill::Columns});
        QCOMPARE(std::exchange(heard, {}), "c");
        QCOMPARE(playback.step().number(), Count{1});
        playback.setPuzzle(puzzle);
        QCOMPARE(std::exchange(heard, {}), "sp");
        playback.setConvention({Fill::Rows});
        QCOMPARE(std::exchange(heard, {}), "sc");
        playback.setPuzzle(puzzle);
        QCOMPARE(heard, "");
    }

    void playingPausesOnMarkedStepsAtAnySpeed()
    {
        const std::vector<Step> expected = referenceSteps(Puzzle(8));
        for (const Speed speed : {Speed::of(60), Speed::of(5000), Speed::top()}) {
            Playback playback;
            playback.setOptions({.speed = speed, .pauseSteps = {3, 7}});
            for (const Count stop : {3, 7}) {
                playback.play();
                QTRY_COMPARE(playback.state(), Playback::State::Paused);
                QVERIFY(playback.step() == expected[stop]);
                QCOMPARE(playback.position().number, stop);
            }
        }
    }

    void playPressedDuringASeekWaitsForIt()
    {
        Playback playback;
        playback.setPuzzle(Puzzle(20));
        playback.setOption(&PlaybackOptions::pauseSteps, {1'000'001});
        playback.seek({.step = 1'000'000});
        QCOMPARE(playback.state(), Playback::State::Seeking);
        playback.play();
        QTRY_COMPARE_WITH_TIMEOUT(playback.step().number(), Count{1'000'001}, 60'000);
    }

    void theEndOfAPuzzleClaimsNothingForItsSize()
    {
        Puzzle puzzle(4);
        puzzle.setGiven({0, 0});
        Playback playback;
        playback.setPuzzle(puzzle);
        while (!playback.step().isLast())
            playback.stepForward();
        QVERIFY(playback.narrator()
                    .describe(playback.position())
                    .joined()
                    .contains("none fits the board as it was set up"));
    }

    void anotherKindOfSearchStartsOver()
    {
        Playback playback;
        playback.stepForward();
        playback.setSearchMaker([](Puzzle puzzle) {
            puzzle.setBlocked({0, 0});
            return makeBacktracking(puzzle);
        });
        QCOMPARE(playback.step().number(), Count{0});
        playback.stepForward();
        QVERIFY(playback.position().square == (Square{0, 1}));
    }
};

QTEST_GUILESS_MAIN(PlaybackTest)
#include "tst_playback.moc"
