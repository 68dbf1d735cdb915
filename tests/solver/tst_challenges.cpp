#include "support/reference.h"
#include "worksheet/challenges.h"

#include <QTest>

using namespace nqueens;
using namespace nqueens::test;

class ChallengesTest final : public QObject
{
    Q_OBJECT

    // The queens that the search places before it has tried everything.
    static Count difficultyOf(const Puzzle &puzzle)
    {
        return std::ranges::count_if(referenceSteps(puzzle), [&](const Step &step) {
            return step.event == Event::Place && !puzzle.isGiven(squareOf(step));
        });
    }

private slots:
    void eachHasExactlyOneSolution()
    {
        QCOMPARE(std::ssize(challenges()), challengeCount);
        for (const Puzzle &puzzle : challenges()) {
            QVERIFY(puzzle.conflicts().empty() && !puzzle.isEmpty());
            QCOMPARE(std::ranges::count(challenges(), puzzle), 1);
            QCOMPARE(referenceSteps(puzzle).back().counters.solutions, Count{1});
        }
    }

    void theLadderClimbsFromSizeFour()
    {
        QCOMPARE(challenges().front().size(), 4);
        QVERIFY(std::ranges::is_sorted(challenges(), {}, difficultyOf));
        QVERIFY(difficultyOf(challenges().back()) > 50 * difficultyOf(challenges().front()));
    }

    // The collection stores the solved ones by number.
    void eachKeepsTheNumberThatItWasReleasedWith()
    {
        const std::array<Count, challengeCount> released{
            5, 6, 9, 11, 12, 23, 23, 24, 44, 56, 59, 66, 126, 144, 227, 234, 248, 253, 397, 1767};
        QVERIFY(std::ranges::equal(challenges(), released, {}, difficultyOf));
    }
};

QTEST_APPLESS_MAIN(ChallengesTest)
#include "tst_challenges.moc"
