#include "core/settings.h"
#include "features/solutions/solutiondetail.h"
#include "features/solutions/solutionspage.h"
#include "support/reference.h"
#include "support/windowtest.h"
#include "widgets/boardview.h"

#include <QCheckBox>
#include <QClipboard>
#include <QGuiApplication>
#include <QScrollBar>
#include <QSlider>

using namespace nqueens;
using namespace nqueens::test;

// Also runs under the thread sanitizer.
class GalleryTest final : public WindowTest
{
    Q_OBJECT

    const SolutionBrowser &browser() const { return find<SolutionsPage>().browser(); }
    SolutionGrid &grid() const { return find<SolutionGrid>(); }

    bool labelBecomes(const char *name, const QString &text) const
    {
        return waitFor([&] { return find<QLabel>(name).text() == text; });
    }

    void clickSquare(Square square) const
    {
        auto &board = find<BoardView>("filterBoard");
        QTest::mouseClick(board.viewport(), Qt::LeftButton, {}, board.centreOf(square));
    }

    void showGallery(int size)
    {
        setSize(size);
        click(button("showSolutions"));
    }

private slots:
    void theSelectedSolutionIsCopiedAsLatex()
    {
        showGallery(4);
        QVERIFY(labelBecomes("solutionTitle", "Solution 1"));
        press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(waitFor(
            [] { return QGuiApplication::clipboard()->text().contains("{1/2, 2/4, 3/1, 4/3}"); }));
    }

    void keysReachEverySolution()
    {
        showGallery(7);
        QVERIFY(labelBecomes("solutionCount", "40 solutions"));
        Count number = 0;
        for (const Queens &expected : referenceSolutions(Puzzle(7))) {
            QVERIFY(labelBecomes("solutionTitle", QString("Solution %1").arg(++number)));
            QVERIFY(find<SolutionDetail>().entry().value_or(SolutionBrowser::Entry()).queens
                    == expected);
            press(Qt::Key_Right);
        }
        QCOMPARE(stepNumber(), Count{0});
    }

    void wheelAndScrollBarMoveTheView()
    {
        showGallery(12);
        QVERIFY(labelBecomes("solutionCount", "14,200 solutions"));
        QCoreApplication::sendPostedEvents();
        QWheelEvent turn({50, 50}, {}, {}, {0, -360}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&grid(), &turn);
        QVERIFY(waitFor([&] { return grid().cellOf(0).bottom() < -100; }));
        window().resize(window().size() - QSize(0, 30));
        QCoreApplication::processEvents();
        QVERIFY(grid().cellOf(0).bottom() < -100);
        grid().findChild<QScrollBar *>()->triggerAction(QScrollBar::SliderToMaximum);
        QVERIFY(waitFor([&] { return browser().entry(14'199).has_value(); }));
        QTest::mouseClick(&grid(), Qt::LeftButton, {}, grid().cellOf(14'199).center().toPoint());
        QVERIFY(labelBecomes("solutionTitle", "Solution 14,200"));
    }

    void thumbnailsFollowADragAndTheirSizeIsKeptAtItsEnd()
    {
        showGallery(8);
        auto &slider = *find<SolutionsPage>().findChild<QSlider *>();
        slider.setSliderDown(true);
        slider.setSliderPosition(200);
        QCOMPARE(grid().thumbnailSize(), 200);
        QVERIFY(readSettings("gallery").isEmpty());
        slider.setSliderDown(false);
        closeWindow();
        openWindow();
        QCOMPARE(grid().thumbnailSize(), 200);
    }

    void aMirrorImageLeadsToItsNumberAndItsStep()
    {
        showGallery(8);
        auto &mirror = find<QAbstractButton>("image4");
        QVERIFY(waitFor([&] { return mirror.isEnabled(); }));
        QVERIFY(find<QLabel>("symmetryClass").text().startsWith("A class of 8"));
        click(mirror);
        QVERIFY(labelBecomes("solutionTitle", "Solution 92"));
        QCOMPARE(find<QLabel>("notation").text(), "[8 4 1 3 6 2 7 5]");

        press(Qt::Key_C, Qt::ControlModifier);
        QVERIFY(
            waitFor([] { return QGuiApplication::clipboard()->text() == "[8 4 1 3 6 2 7 5]\n"; }));
        QVERIFY(!QGuiApplication::clipboard()->image().isNull());

        click(button("showInSearch"));
        QVERIFY(!grid().isVisible());
        QVERIFY(sentence().startsWith("Solution 92"));
    }

    void enterRightAfterAJumpTakesTheNewSolution()
    {
        showGallery(10);
        QVERIFY(labelBecomes("solutionCount", "724 solutions"));
        QVERIFY(labelBecomes("solutionTitle", "Solution 1"));
        QTest::keyClick(&grid(), Qt::Key_End);
        QTest::keyClick(&grid(), Qt::Key_Return);
        QVERIFY(waitFor([&] { return playback().position().solution > 0; }));
        QCOMPARE(playback().position().solution, Count{724});
    }

    void imagesGetTheirNumbersUnderAnotherMethod()
    {
        setSize(13);
        choose("method.order.middle");
        choose("showSolutions");
        QVERIFY(waitFor([&] { return find<QAbstractButton>("image4").text() == "73,712"; }));
    }

    void onePerClassKeepsTheTrueNumbers()
    {
        showGallery(8);
        click(find<QCheckBox>("classes"));
        QVERIFY(labelBecomes("solutionCount", "12 classes"));
        press(Qt::Key_End);
        const std::vector<Queens> all = referenceSolutions(Puzzle(8));
        const auto last = std::find_if(all.rbegin(), all.rend(), isFundamental);
        QVERIFY(labelBecomes("solutionTitle", QString("Solution %1").arg(all.rend() - last)));
    }

    void chosenSquaresFilterAndExplainAnEmptyList()
    {
        showGallery(8);
        click(find<QCheckBox>("heat"));
        clickSquare({4, 1});
        clickSquare({3, 3});
        QVERIFY(labelBecomes("solutionCount", "2 solutions"));
        QVERIFY(labelBecomes("notation", "[5 1 8 4 2 7 3 6]"));
        QVERIFY(waitFor([&] { return browser().squareUse().value_or(SquareUse{})[0][4] == 2; }));
        clickSquare({0, 0});
        QVERIFY(grid().accessibleDescription().contains("attack each other"));
        clickSquare({0, 0});
        clickSquare({0, 2});
        QVERIFY(waitFor(
            [&] { return grid().accessibleDescription().startsWith("No solution has queens"); }));
        setSize(3);
        QVERIFY(waitFor(
            [&] { return grid().accessibleDescription().contains("no solution of size 3"); }));
    }

    void aLargeBoardListsOnDemand()
    {
        showGallery(21);
        QVERIFY(waitFor([&] { return browser().entry(5) && browser().counting() == nullptr; }));
        const Count found = browser().count();
        QVERIFY(find<QLabel>("solutionCount").text().startsWith("At least"));
        press(Qt::Key_End);
        QVERIFY(waitFor([&] { return browser().count() > found; }));
    }
};

QTEST_MAIN(GalleryTest)
#include "tst_gallery.moc"
