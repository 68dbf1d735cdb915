#include "features/search/searchboard.h"
#include "features/search/shelfview.h"
#include "support/program.h"
#include "support/reference.h"
#include "support/windowtest.h"
#include "widgets/exportdialog.h"
#include "widgets/messagelayer.h"

#include <QMenuBar>

using namespace nqueens;
using namespace nqueens::test;

// Also runs under the thread sanitizer.
class WatchingTest final : public WindowTest
{
    Q_OBJECT

    ShelfView &shelf() const { return find<ShelfView>(); }

    bool shelfEndsWith(Count number) const
    {
        return waitFor([&] {
            const auto &cells = shelf().shelf().cells();
            return (cells.empty() ? 0 : cells.back().number) == number
                   && std::ranges::all_of(cells, [&](const auto &cell) {
                          return shelf().boards().contains(cell.number);
                      });
        });
    }

    void widen() const
    {
        window().resize(1280, 800);
        QVERIFY(waitFor([&] { return find<SearchBoard>().width() > 1200; }));
    }

private slots:
    void theGuidedPaceIsTheDefaultAndAKeyBringsItBack()
    {
        QVERIFY(button("guided").isChecked() && playback().options().speed.isGuided());
        press(Qt::Key_Plus);
        QVERIFY(!button("guided").isChecked());
        press(Qt::Key_G);
        QVERIFY(playback().options().speed.isGuided());
    }

    void aGuidedPlayInHasteSlowsDownForASolution()
    {
        setSize(20);
        const Step solution = playback().search()->seek({.solution = 1});
        playback().goTo(solution.number() - 300'000);
        QVERIFY(waitUntilPaused());
        bool hasHurried = false;
        const QObject scope;
        connect(&playback(), &Playback::stepped, &scope,
                [&] { hasHurried = hasHurried || sentence().startsWith("Trying all"); });
        press(Qt::Key_Space);
        QVERIFY(waitFor([&] { return playback().frame().after.number >= solution.number() - 20; }));
        QVERIFY(hasHurried && stepNumber() < solution.number());
        press(Qt::Key_Space);
        QVERIFY(!sentence().startsWith("Trying all") && playback().frame().haste.trails.empty());
    }

    void theShelfFollowsTheStepBothWaysAndLeadsToASolution()
    {
        widen();
        const std::vector<Queens> solutions = referenceSolutions(Puzzle(8));
        for (const Count number : {5, 40, 2}) {
            playback().seek({.solution = number});
            QVERIFY(shelfEndsWith(number));
            for (const ShelfLayout::Cell &cell : shelf().shelf().cells())
                QVERIFY(shelf().boards().at(cell.number) == solutions[cell.number - 1].squares());
        }
        press(Qt::Key_Left);
        QVERIFY(shelfEndsWith(1));
        QTest::mouseClick(&shelf(), Qt::LeftButton, {},
                          shelf().shelf().cells().front().board.center().toPoint());
        QVERIFY(waitUntilPaused());
        QCOMPARE(stepNumber(), Count{1087});
    }

    void theSearchEndsOnItsShelf()
    {
        widen();
        press(Qt::Key_End);
        QVERIFY(shelfEndsWith(92));
        QCOMPARE(shelf().shelf().cells().size(), 92U);
        QCOMPARE(shelf().width(), find<SearchBoard>().width());
        click(button("exportShelf"));
        QVERIFY(waitFor([&] { return window().findChild<ExportDialog *>() != nullptr; }));
        find<ExportDialog>().reject();
        refocus();
        click(button("browseShelf"));
        QVERIFY(button("showSolutions").isChecked());
    }

    void aShelfOfMillionsKeepsTheFirstAndTheLatest()
    {
        const ShelfLayout shelf({0, 0, 300, 600}, 16, 14'772'512, 14'772'512);
        QVERIFY(shelf.cells().size() <= ShelfLayout::mostCells);
        QCOMPARE(shelf.cells().front().number, Count{1});
        QCOMPARE(shelf.cells().back().number, Count{14'772'512});
        for (const ShelfLayout::Cell &cell : shelf.cells())
            QVERIFY(QRectF(0, 0, 300, 600).contains(cell.board) && cell.board.width() >= 32);

        widen();
        setSize(11);
        playback().seek({.solution = 2000});
        QVERIFY(shelfEndsWith(2000));
    }

    void aMessageLeavesTheBoardAlone()
    {
        setSize(24);
        widen();
        const QRectF before = find<SearchBoard>().boardRect();
        playback().seek({.solution = 1'000'000'000'000});
        QVERIFY(waitFor([&] { return find<MessageLayer>().isVisible(); }));
        QCoreApplication::sendPostedEvents();
        QCOMPARE(find<SearchBoard>().boardRect(), before);
    }

    void theMenusLeaveOutWhatBelongsToOtherPages()
    {
        const auto isListed = [&](const char *id) {
            QAction *action = &find<QAction>(id);
            return std::ranges::any_of(window().menuBar()->actions(), [&](const QAction *title) {
                title->menu()->popup({});
                const bool isThere = title->menu()->actionGeometry(action).isValid();
                title->menu()->hide();
                return isThere;
            });
        };
        QVERIFY(!isListed("searchFromHere") && isListed("stepBack"));
        QVERIFY(std::ranges::none_of(
            find<QAction>("zoomIn").associatedObjects(), [](const QObject *holder) {
                return holder->inherits("QToolButton") && holder->property("visible").toBool();
            }));
        choose("showPlay");
        QVERIFY(isListed("searchFromHere"));
    }
};

QTEST_MAIN(WatchingTest)
#include "tst_watching.moc"
