#include "backtracking/code/codeview.h"
#include "features/search/codepane.h"
#include "features/search/growthchart.h"
#include "features/search/icicle.h"
#include "features/search/neartree.h"
#include "support/reference.h"
#include "support/windowtest.h"
#include "widgets/pane.h"
#include "widgets/progressstrip.h"

#include <QClipboard>
#include <QGuiApplication>

#include <ranges>

using namespace nqueens;
using namespace nqueens::test;

// Also runs under the thread sanitizer.
class PanesTest final : public WindowTest
{
    Q_OBJECT

    static bool isReady(const NodeView &view)
    {
        return waitFor([&] { return view.isUpToDate(); });
    }

    static QPoint pointOf(const NodeView &view, const Queens &queens)
    {
        const auto found = std::ranges::find(view.nodes(), queens, &TreeNode::path);
        if (found == view.nodes().end())
            qFatal("The node is not in the outline.");
        return view.rectOf(found - view.nodes().begin()).center().toPoint();
    }

    QString markedLine() const
    {
        return find<Pane>("code").findChild<CodeView *>()->accessibleDescription();
    }

    QStringList stack() const
    {
        QStringList lines;
        for (const StateLine &line : find<CodePane>().state())
            lines << line.text;
        return lines;
    }

private slots:
    void theNearTreeKeepsTheLatestNodeInView()
    {
        setSize(14);
        press(Qt::Key_T);
        choose("animate");
        click(button("treeRejected"));
        const auto &tree = find<NearTree>();
        for (const Count step : {5'000, 123'456, 200'000'000}) {
            playback().seek({.step = step});
            QVERIFY(waitFor([&] { return tree.isUpToDate() && tree.shownStep() == step; }));
            std::size_t latest = 0;
            for (std::size_t at = 0; at < tree.nodes().size(); ++at) {
                if (const TreeNode &node = tree.nodes()[at];
                    node.kind != TreeNode::Kind::Waiting
                    && node.firstStep > tree.nodes()[latest].firstStep
                    && tree.nodes()[node.parent].kind == TreeNode::Kind::OnPath)
                    latest = at;
            }
            QVERIFY(QRectF(tree.rect()).contains(tree.rectOf(latest)));
        }
    }

    void aPresentedTreeWithNoRoomKeepsAScale()
    {
        press(Qt::Key_T);
        press(Qt::Key_F5);
        auto &tree = find<NearTree>();
        tree.setFixedWidth(10);
        playback().seek({.step = 40});
        QVERIFY(waitFor([&] { return tree.isUpToDate() && tree.shownStep() == 40; }));
        QVERIFY(tree.rectOf(0).width() > 0);
    }

    void hiddenPanesDoNothing()
    {
        press(Qt::Key_S);
        QVERIFY(!find<Pane>("tree").isVisible() && !find<Pane>("code").isVisible());
        QVERIFY(find<NearTree>().nodes().empty());
        QVERIFY(find<CodePane>().listing().lines.isEmpty());
    }

    void theNearViewOpensPreviewsAndMoves()
    {
        choose("animate");
        playback().seek({.step = 1309});
        press(Qt::Key_T);
        auto &tree = find<NearTree>();
        QVERIFY(isReady(tree));
        QTest::mouseMove(&tree, pointOf(tree, {0, 4}));
        QVERIFY(waitFor([&] { return tree.accessibleDescription().endsWith("Solutions: 1"); }));
        QTest::mouseClick(&tree, Qt::LeftButton, {}, pointOf(tree, {0, 4}));
        QVERIFY(isReady(tree));
        click(button("treeFit"));
        QTest::mouseClick(&tree, Qt::LeftButton, {}, {1, 1});
        QTest::mouseDClick(&tree, Qt::LeftButton, {}, pointOf(tree, {0, 4, 7}));
        QVERIFY(playback().step().event == Event::Place
                && playback().step().path == (Queens{0, 4, 7}));

        QVERIFY(isReady(tree));
        tree.setFocus();
        press(Qt::Key_Down);
        press(Qt::Key_Right, {}, 2);
        press(Qt::Key_Return);
        QVERIFY(playback().step().path == Queens{2});
    }

    void smallSearchesUnfoldAsTheyGo()
    {
        setSize(4);
        press(Qt::Key_T);
        selectKey(find<QComboBox>("treeMode"), "unfolded");

        press(Qt::Key_S);
        QVERIFY(isReady(find<NearTree>()));
        QCOMPARE(find<NearTree>().nodes().size(), std::size_t{9});
        press(Qt::Key_End);
        QVERIFY(isReady(find<NearTree>()));
        QCOMPARE(find<NearTree>().nodes().size(), std::size_t{17});
    }

    void theWholeSearchZoomsAndMoves()
    {
        setSize(10);
        QVERIFY(waitUntilIndexed());
        press(Qt::Key_T);
        selectKey(find<QComboBox>("treeMode"), "whole");
        auto &icicle = find<Icicle>();
        QVERIFY(isReady(icicle));
        QCOMPARE(icicle.nodes().front().nodes, Count{35'539});
        const double whole = icicle.span().length();
        QTest::mouseClick(&icicle, Qt::LeftButton, {}, pointOf(icicle, {6}));
        QVERIFY(icicle.span().length() < whole / 5);
        QVERIFY(isReady(icicle));
        QTest::mouseClick(&icicle, Qt::LeftButton, {}, {1, 1});
        QTest::mouseDClick(&icicle, Qt::LeftButton, {}, pointOf(icicle, {6, 1}));
        QVERIFY(waitUntilPaused());
        QVERIFY(playback().step().path == (Queens{6, 1}));
    }

    void theCodeAndItsStackFollowBothWays()
    {
        setSize(4);
        press(Qt::Key_C);
        press(Qt::Key_B);
        QVERIFY(markedLine().startsWith("return"));
        QCOMPARE(stack(), (QStringList{"solve(3)", "solve(2)  column=3", "solve(1)  column=1"}));
        press(Qt::Key_Left);
        QCOMPARE(markedLine(), "if is_safe(row, column):");
        choose("byColumns");
        choose("fromZero");
        QCOMPARE(markedLine(), "if is_safe(column, row):");
        QCOMPARE(stack().first(), "solve(2)  row=3");

        press(Qt::Key_F6);
        QCOMPARE(markedLine(), "60 IF S=0 THEN GOTO 130");
        QCOMPARE(stack(), (QStringList{"C = 2", "R = 3", "Q(1) = 2", "Q(0) = 0"}));
        press(Qt::Key_F6);
        click(button("copyListing"));
        QCOMPARE(QGuiApplication::clipboard()->text().left(6), "n = 4\n");
    }

    void anUnderscoreStandsClearOfItsLinesFrame()
    {
        press(Qt::Key_C);
        while (playback().step().event != Event::Reject)
            press(Qt::Key_Right);
        QCoreApplication::processEvents();
        auto &code = *find<Pane>("code").findChild<CodeView *>();
        const QListWidgetItem *line = code.item(find<CodePane>().listing().lineOf[Event::Reject]);
        QVERIFY(line->text().contains('_'));
        const QImage picture = code.viewport()->grab().toImage();
        const int aboveFrame = code.visualItemRect(line).bottom() - 1;
        const QColor fill = picture.pixelColor(picture.width() - 12, aboveFrame);
        for (int x = 40; x < picture.width() - 12; ++x)
            QCOMPARE(picture.pixelColor(x, aboveFrame), fill);
    }

    void aClickedLinePausesThePlayWhileTheCodeShows()
    {
        press(Qt::Key_C);
        QCoreApplication::processEvents();
        auto &code = *find<Pane>("code").findChild<CodeView *>();
        const QListWidgetItem *line = code.item(find<CodePane>().listing().lineOf[Event::Remove]);
        code.scrollToItem(line);
        QTest::mouseClick(code.viewport(), Qt::LeftButton, {},
                          code.visualItemRect(line).topLeft() + QPoint(40, 5));
        stage().view.set(setting::speed, Speed::top());
        press(Qt::Key_Space);
        QVERIFY(waitUntilPaused());
        QCOMPARE(playback().step().event, Event::Remove);
        QCOMPARE(playback().step().counters.removed, Count{1});

        press(Qt::Key_C);
        press(Qt::Key_Space);
        QVERIFY(waitUntilPaused());
        QVERIFY(playback().step().isLast());
        press(Qt::Key_C);
        press(Qt::Key_Home);
        press(Qt::Key_Space);
        QVERIFY(waitUntilPaused());
        QCOMPARE(playback().step().counters.removed, Count{1});
    }

    void steppingOverAndOutSkipsSubtrees()
    {
        setSize(4);
        press(Qt::Key_Right);
        press(Qt::Key_F10);
        QCOMPARE(stepNumber(), Count{25});
        playback().seek({.step = 13});
        press(Qt::Key_U);
        QCOMPARE(stepNumber(), Count{23});
        press(Qt::Key_U, {}, 2);
        QVERIFY(playback().step().isLast());
    }

    void growthIsMeasuredAndALargeBoardCounted()
    {
        press(Qt::Key_I);
        choose("measureGrowth");
        minimiseAndRestore(find<GrowthChart>());
        QVERIFY(waitFor([&] {
            return find<QWidget>("solutionsBySize")
                .accessibleDescription()
                .contains("size 8: 92; size 9: 352");
        }));
        press(Qt::Key_I);
        QVERIFY(!find<QAction>("count").isEnabled());
        setSize(21);
        click(button("count"));
        QVERIFY(waitFor([&] { return find<ProgressStrip>("countStrip").text().contains("left"); }));
        click(button("cancel"));
        QVERIFY(find<ProgressStrip>("countStrip").isHidden() && find<QAction>("count").isEnabled());
    }

    void statisticsShowWhatPruningSaves()
    {
        QVERIFY(waitUntilIndexed());
        press(Qt::Key_I);
        press(Qt::Key_S);
        QCOMPARE(find<QWidget>("savings").accessibleDescription(),
                 "Trying everything: 19,173,961; Permutations: 109,601; Backtracking: 2,057");
        QVERIFY(find<QWidget>("depths").accessibleDescription().endsWith("row 8: 1 of 92"));
        setSize(32);
        QVERIFY(find<QWidget>("savings").accessibleDescription().startsWith(
            "Trying everything: 1.5 × 10⁴⁸; Permutations: 7.2 × 10³⁵; Backtracking: about"));
    }

    void zoomingNeverLeavesTheTreePaneBlank()
    {
        setSize(6);
        press(Qt::Key_T);
        auto &tree = find<NearTree>();
        for (const char *mode : {"unfolded", "near"}) {
            selectKey(find<QComboBox>("treeMode"), mode);
            for (const Count step : {0, 40, 1199}) {
                playback().seek({.step = step});
                QVERIFY(waitUntilPaused() && isReady(tree));
                click(button("treeFit"));
                for (int clicks = 1; clicks <= 10; ++clicks) {
                    click(button("treeZoomIn"));
                    QVERIFY(waitFor([&] {
                        return std::ranges::any_of(
                            std::views::iota(std::size_t{0}, tree.nodes().size()),
                            [&](std::size_t node) {
                                return tree.rectOf(node).intersects(tree.rect());
                            });
                    }));
                }
            }
        }
    }
};

QTEST_MAIN(PanesTest)
#include "tst_panes.moc"
