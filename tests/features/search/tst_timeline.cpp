#include "core/numbers.h"
#include "features/search/searchtimeline.h"
#include "search/stepper.h"
#include "support/reference.h"
#include "support/windowtest.h"
#include "widgets/gotodialog.h"
#include "widgets/timeline.h"

#include <QApplication>
#include <QComboBox>

using namespace nqueens;
using namespace nqueens::test;

class TimelineTest final : public WindowTest
{
    Q_OBJECT

    QPoint pointOf(Count step) const { return {qRound(find<SearchTimeline>().xOf(step)), 22}; }

    // False if the dialog refuses it.
    bool goTo(const QString &text, bool isSolution = false)
    {
        press(Qt::Key_G, Qt::ControlModifier);
        auto *dialog = qobject_cast<GoToDialog *>(QApplication::activeModalWidget());
        if (dialog == nullptr || !waitFor([&] { return QApplication::activeWindow() == dialog; }))
            qFatal("The dialog did not open.");
        if (isSolution)
            QTest::keyClick(dialog->findChild<QComboBox *>(), Qt::Key_Down);
        type(text);
        press(Qt::Key_Return);
        const bool isAccepted = QApplication::activeModalWidget() == nullptr;
        if (!isAccepted)
            press(Qt::Key_Escape);
        refocus();
        return waitUntilPaused() && isAccepted;
    }

private slots:
    void draggingShowsExactStepsAsItGoes()
    {
        QVERIFY(waitUntilIndexed());
        const std::vector<Step> expected = referenceSteps(Puzzle(8));
        auto &timeline = find<SearchTimeline>();
        QTest::mousePress(&timeline, Qt::LeftButton, {}, pointOf(0));
        for (const Count target : {5000U, 19'000U, 1200U}) {
            QTest::mouseMove(&timeline, pointOf(target));
            QVERIFY(stepNumber() + 40 > target && stepNumber() < target + 40);
            QVERIFY(playback().step() == expected[stepNumber()]);
        }
        QTest::mouseMove(&timeline, {5000, 22});
        QTest::mouseRelease(&timeline, Qt::LeftButton);
        QVERIFY(playback().step().isLast());
    }

    void everySolutionIsMarked()
    {
        const auto marked = [&] {
            Count total = 0;
            for (const SolutionMarks::Mark &mark : find<SearchTimeline>().solutionMarks().marks())
                total += mark.solutions;
            return total;
        };
        QVERIFY(waitFor([&] { return marked() == 92; }));
        setSize(11);
        QVERIFY(waitFor([&] { return marked() == 2680; }));
    }

    void goToTakesStepsAndSolutions()
    {
        QVERIFY(waitUntilIndexed());
        QVERIFY(goTo("12,345"));
        QCOMPARE(stepNumber(), Count{12'345});
        QVERIFY(goTo("1", true));
        QCOMPARE(stepNumber(), Count{1087});
        QVERIFY(!goTo("93", true));
        QVERIFY(!goTo("1.5"));
        QCOMPARE(stepNumber(), Count{1087});
    }

    void singleStepsAreReachableBeyond32Bits()
    {
        setSize(16);
        const Count distant = (Count{1} << 32) + 5;
        QVERIFY(goTo(QString::number(distant)));
        QCOMPARE(stepNumber(), distant);
        QVERIFY(counters().startsWith("Step 4,294,967,301"));
        Stepper stepper(Puzzle(16), playback().step());

        for (int presses = 0; presses < 16; ++presses)
            click(button("zoomIn"));
        QCOMPARE(find<SearchTimeline>().span().length(), 20.0);
        QTest::mouseClick(&find<SearchTimeline>(), Qt::LeftButton, {}, pointOf(distant - 1));
        QVERIFY(waitUntilPaused());
        QVERIFY(stepper.back() && playback().step() == stepper.step());
    }

    void aLargeBoardCoversWhatWasReached()
    {
        setSize(21);
        QVERIFY(!playback().building().isRunning());
        press(Qt::Key_S, {}, 3);
        QVERIFY(waitUntilPaused());
        QCOMPARE(playback().step().counters.solutions, Count{3});
        const Step third = playback().step();
        QCOMPARE(playback().reached(), third.number());
        QVERIFY(find<SearchTimeline>().remark().contains(
            QRegularExpression("out of reach: of about .* steps, fewer than one in")));
        press(Qt::Key_S, Qt::ShiftModifier);
        QVERIFY(waitUntilPaused());
        QCOMPARE(playback().step().counters.solutions, Count{2});
        press(Qt::Key_End);
        QVERIFY(waitUntilPaused());
        QVERIFY(playback().step() == third);
    }

    void indexingShowsAndEndsWithItsPuzzle()
    {
        setSize(18);
        QVERIFY(find<SearchTimeline>().remark().startsWith("Indexing"));
        const std::weak_ptr<Search> index = playback().search();
        setSize(5);
        QVERIFY(waitFor([&] { return index.expired(); }));
    }
};

QTEST_MAIN(TimelineTest)
#include "tst_timeline.moc"
