#include "features/play/playpage.h"
#include "features/solutions/solutiondetail.h"
#include "features/solutions/solutionspage.h"
#include "notation/solutionwriter.h"
#include "support/program.h"
#include "support/reference.h"
#include "support/windowtest.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>

using namespace nqueens;
using namespace nqueens::test;

class FindingTest final : public WindowTest
{
    Q_OBJECT

    SolutionGrid &grid() const { return find<SolutionGrid>(); }

    bool labelBecomes(const char *name, const QString &text) const
    {
        return waitFor([&] { return find<QLabel>(name).text() == text; });
    }

    void showGallery(int size, const QString &count)
    {
        setSize(size);
        click(button("showSolutions"));
        QVERIFY(labelBecomes("solutionCount", count));
        QVERIFY(labelBecomes("solutionTitle", "Solution 1"));
    }

    void clickBoard(Count position, Qt::KeyboardModifiers keys = {}) const
    {
        QTest::mouseClick(&grid(), Qt::LeftButton, keys,
                          grid().cellOf(position).center().toPoint());
    }

    static void paste(const QString &text)
    {
        QGuiApplication::clipboard()->setText(text);
        press(Qt::Key_V, Qt::ControlModifier);
    }

    static QString copied()
    {
        QGuiApplication::clipboard()->clear();
        press(Qt::Key_C, Qt::ControlModifier);
        return waitFor([] { return !QGuiApplication::clipboard()->text().isEmpty(); })
                   ? QGuiApplication::clipboard()->text()
                   : QString();
    }

private slots:
    void aSolutionIsFoundByItsNumberAndByItsCopy()
    {
        showGallery(8, "92 solutions");
        auto &number = find<QLineEdit>("solutionNumber");
        click(number);
        type("93\r");
        QCOMPARE(number.selectedText(), "93");
        type("57\r");
        QVERIFY(labelBecomes("solutionTitle", "Solution 57"));
        for (const Fill fill : {Fill::Rows, Fill::Columns}) {
            stage().view.set(setting::fill, fill);
            grid().select(56);
            QVERIFY(labelBecomes("solutionTitle", "Solution 57"));
            const QString text = copied();
            press(Qt::Key_1, Qt::ControlModifier);
            setSize(5);
            paste(text);
            QVERIFY(labelBecomes("solutionTitle", "Solution 57"));
            QVERIFY(grid().isVisible());
        }
    }

    void ctrlAddsToTheSelectionAndTakesAway()
    {
        showGallery(6, "4 solutions");
        clickBoard(2, Qt::ShiftModifier);
        clickBoard(1, Qt::ControlModifier);
        clickBoard(3, Qt::ControlModifier);
        QCOMPARE(find<QLabel>("solutionCount").text(), "4 solutions, 3 selected");
        const QString text = copied();
        QCOMPARE(text, "[2 4 6 1 3 5]\n[4 1 5 2 6 3]\n[5 3 1 6 4 2]\n");
        clickBoard(1);
        paste(text);
        QVERIFY(answer("Select them").contains("3 solutions"));
        QVERIFY(waitFor([&] { return grid().selection().count() == 3; }));
        QVERIFY(!grid().selection().contains(1));

        const ExportRequest request = find<SolutionsPage>().clipping().value_or(ExportRequest());
        QVERIFY(request.document->numbers(request, {}) == (std::vector<Count>{1, 3, 4}));
    }

    void theContextMenuActsOnWhatWasClicked()
    {
        showGallery(6, "4 solutions");
        const QPoint at = grid().cellOf(1).center().toPoint();
        QContextMenuEvent request(QContextMenuEvent::Mouse, at, grid().mapToGlobal(at));
        QCoreApplication::sendEvent(&grid(), &request);
        auto &menu = find<QMenu>("solutionMenu");
        QVERIFY(menu.isVisible() && menu.actions().contains(&find<QAction>("copy")));
        QTest::keyClick(&menu, Qt::Key_Down);
        QTest::keyClick(&menu, Qt::Key_Return);
        QVERIFY(waitFor([&] { return playback().position().solution == 2; }));
    }

    void theContextMenuExportsEvenOneSelectedSolution()
    {
        showGallery(8, "92 solutions");
        const QPoint at = grid().cellOf(1).center().toPoint();
        QContextMenuEvent request(QContextMenuEvent::Mouse, at, grid().mapToGlobal(at));
        QCoreApplication::sendEvent(&grid(), &request);
        QTest::keyClick(&find<QMenu>("solutionMenu"), Qt::Key_Up);
        QTest::keyClick(&find<QMenu>("solutionMenu"), Qt::Key_Return);
        QCOMPARE(find<QComboBox>("source").currentText(), "Selected solutions");
    }

    void theSymmetricOnesKeepTheirNumbers()
    {
        showGallery(8, "92 solutions");
        click(find<QCheckBox>("symmetric"));
        QVERIFY(labelBecomes("solutionCount", "4 solutions"));
        QVERIFY(labelBecomes("solutionTitle", "Solution 14"));
        QCOMPARE(copied(), "[3 5 2 8 1 7 4 6]\n");
        auto &image = find<QAbstractButton>("image1");
        QVERIFY(waitFor([&] { return image.isEnabled(); }));
        click(image);
        QVERIFY(labelBecomes("solutionTitle", "Solution 38"));
        QCOMPARE(find<QLabel>("solutionCount").text(), "4 solutions");
        click(find<QCheckBox>("classes"));
        QVERIFY(labelBecomes("solutionCount", "1 class"));
    }

    void theBoardTurnsIntoTheImageThatIsChosen()
    {
        showGallery(8, "92 solutions");
        auto &image = find<QAbstractButton>("image1");
        QVERIFY(waitFor([&] { return image.isEnabled(); }));
        const QString title = "Solution " + image.text();
        auto &board = find<QWidget>("solutionBoard");
        click(image);
        QSet<QByteArray> pictures;
        QVERIFY(waitFor([&] {
            const QImage now = board.grab().toImage();
            pictures << QByteArrayView(now.constBits(), now.sizeInBytes()).toByteArray();
            return pictures.size() > 2;
        }));
        QVERIFY(labelBecomes("solutionTitle", title));
    }

    void aSolutionBeyondReachIsShownWithoutANumber()
    {
        const QString text = QString::fromStdString(
            solutionText(transformed(firstSolutionOf32, Symmetry::MirrorLeftRight), {}));
        paste(text);
        QVERIFY(labelBecomes("notation", text));
        QVERIFY(labelBecomes("solutionTitle", "A solution not yet reached"));
    }

    void aBoardWithAttacksIsShownInTryIt()
    {
        paste("[1, 3, 5, 4, 2]");
        QVERIFY(waitFor([&] { return find<PlayPage>().isVisible(); }));
        QCOMPARE(find<PlayPage>().game().queens().size(), 5U);
        QVERIFY(!find<PlayPage>().game().board().conflicts().empty());
        QVERIFY(!stage().lesson().isModified());
    }

    void theWindowAsksWhatPairsAndStarsMean()
    {
        paste("6 1\n0 1\n0 0\n");
        QVERIFY(answer("Blocked squares").contains("size 6"));
        QVERIFY(waitFor([&] { return playback().puzzle().isBlocked({0, 1}); }));
        refocus();
        paste("6 1\n0 1\n0 0\n");
        answer("Queens");
        QVERIFY(waitFor([&] { return playback().puzzle().isGiven({0, 1}); }));

        store(path("stars.txt"), "..*.\n*...\n...*\n.*..\n");
        drop(path("stars.txt"));
        QVERIFY(waitFor([&] { return playback().puzzle().blockedSquares().size() == 4; }));
        answer("Read as queens");
        QVERIFY(labelBecomes("solutionTitle", "Solution 2"));
        QVERIFY(playback().puzzle().isEmpty());
    }
};

QTEST_MAIN(FindingTest)
#include "tst_finding.moc"
