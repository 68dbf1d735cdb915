#include "support/reference.h"
#include "worksheet/challenges.h"

#include <QTest>

using namespace nqueens;
using namespace nqueens::test;

class ChallengesTest final : public QObject
{
    Q_OBJECT

private slots:
    void eachHasExactlyOneSolutionAndTheDifficultyOfItsSearch()
    {
        QCOMPARE(std::ssize(challenges()), challengeCount);
        for (const auto &[puzzle, difficulty] : challenges()) {
            QVERIFY(puzzle.conflicts().empty() && !puzzle.isEmpty());
            QCOMPARE(std::ranges::count(challenges(), puzzle, &Challenge::puzzle), 1);
            const std::vector<Step> steps = referenceSteps(puzzle);
            QCOMPARE(steps.back().counters.solutions, Count{1});
            Count placed = 0;
            for (const Step &step : steps)
                placed += step.event == Event::Place && !puzzle.isGiven(squareOf(step)) ? 1 : 0;
            QCOMPARE(difficulty, placed);
        }
    }

    void theLadderClimbsFromSizeFour()
    {
        QCOMPARE(challenges().front().puzzle.size(), 4);
        QVERIFY(std::ranges::is_sorted(challenges(), {}, &Challenge::difficulty));
        QVERIFY(challenges().back().difficulty > 50 * challenges().front().difficulty);
    }

    // The collection stores the solved ones by number.
    void eachKeepsTheNumberThatItWasReleasedWith()
    {
        const std::array<Count, challengeCount> released{
            5, 6, 9, 11, 12, 23, 23, 24, 44, 56, 59, 66, 126, 144, 227, 234, 248, 253, 397, 1767};
        QVERIFY(std::ranges::equal(challenges(), released, {}, &Challenge::difficulty));
    }
};

QTEST_APPLESS_MAIN(ChallengesTest)
#include "tst_challenges.moc"
