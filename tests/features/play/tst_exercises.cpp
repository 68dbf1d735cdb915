#include "features/play/editboard.h"
#include "features/play/predictpage.h"
#include "features/play/puzzleeditor.h"
#include "support/reference.h"
#include "support/windowtest.h"
#include "widgets/pane.h"

#include <QComboBox>
#include <QLabel>

using namespace nqueens;
using namespace nqueens::test;

// The puzzle editor and Predict.
class ExercisesTest final : public WindowTest
{
    Q_OBJECT

    static void clickSquare(BoardView &board, Square square,
                            Qt::MouseButton button = Qt::LeftButton)
    {
        QTest::mouseClick(board.viewport(), button, {}, board.centreOf(square));
    }

    bool editorSays(const QString &text) const
    {
        return waitFor([&] { return find<EditBoard>().accessibleDescription().contains(text); });
    }

private slots:
    void naucksPuzzleIsSetUpByMouseAndSearched()
    {
        choose("showEditor");
        auto &board = find<EditBoard>();
        QVERIFY(editorSays("92 completions"));
        clickSquare(board, {4, 1});
        clickSquare(board, {3, 2});
        QVERIFY(editorSays("attack each other"));
        click(button("searchFromHere"));
        QVERIFY(answer("OK").contains("same diagonal"));

        QTest::mousePress(board.viewport(), Qt::LeftButton, {}, board.centreOf({3, 2}));
        QTest::mouseMove(board.viewport(), board.centreOf({3, 3}));
        QTest::mouseRelease(board.viewport(), Qt::LeftButton, {}, board.centreOf({3, 3}));
        QVERIFY(editorSays("2 completions"));
        clickSquare(board, {1, 0}, Qt::RightButton);
        QVERIFY(editorSays("exactly 1"));
        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(editorSays("2 completions"));

        click(button("searchFromHere"));
        press(Qt::Key_S);
        QVERIFY(sentence().endsWith("5 1 8 4 2 7 3 6"));
        press(Qt::Key_S);
        QVERIFY(sentence().endsWith("5 7 1 4 2 8 6 3"));
        QVERIFY(window().isWindowModified());
    }

    void keysAndHintsSolveABoard()
    {
        setSize(4);
        press(Qt::Key_3, Qt::ControlModifier);
        press(Qt::Key_Q);
        QVERIFY(editorSays("no way to complete"));
        press(Qt::Key_H);
        QVERIFY(editorSays("take away the queen at row 1, column 1"));
        press(Qt::Key_X);
        press(Qt::Key_Right);
        press(Qt::Key_Space);
        press(Qt::Key_H);
        QVERIFY(editorSays("a queen at row 2, column 4"));
        minimiseAndRestore(find<PuzzleEditor>());
        QVERIFY(editorSays("a queen at row 2, column 4"));
        press(Qt::Key_Z, Qt::ControlModifier);
        press(Qt::Key_Y, Qt::ControlModifier);
        QVERIFY(find<PuzzleEditor>().puzzle().isBlocked({0, 0})
                && find<PuzzleEditor>().puzzle().isGiven({0, 1}));
        setSize(24);
        QVERIFY(editorSays("still counting"));
    }

    void aWholeRoundIsPredictedByMouse()
    {
        setSize(4);
        press(Qt::Key_T);
        choose("showPredict");
        find<QComboBox>("roundLength").setCurrentIndex(3);
        QVERIFY(!find<Pane>("tree").isVisible() && !find<QAction>("stepOn").isEnabled());
        auto &board = find<BoardView>("predictBoard");
        const auto reasonFor = [&](Square square) {
            clickSquare(board, square);
            return board.accessibleDescription();
        };
        QVERIFY(reasonFor({0, 2}).contains("not the first in order"));
        QVERIFY(reasonFor({0, 0}).startsWith("Right"));
        QVERIFY(reasonFor({1, 1}).contains("The queen in row 1 is on the same diagonal"));
        press(Qt::Key_B);
        QVERIFY(board.accessibleDescription().startsWith("Not yet"));

        for (const Step &step : referenceSteps(Puzzle(4))) {
            if (step.number() > 1 && step.number() < 35 && step.event == Event::Place)
                QVERIFY(reasonFor(squareOf(step))
                            .contains(step.number() == 34 ? "round is over" : "Right"));
            else if (step.number() < 35 && step.event == Event::Backtrack)
                click(button("sayBacktrack"));
        }
        QCOMPARE(find<QLabel>("score").text(), "10 of 12 right at the first try");
        QCOMPARE(find<QLabel>("mistakes").text(),
                 "An attacked square: 1\nSafe, but not the first: 1\nBacktracking too early: 1");
        QCOMPARE(stepNumber(), Count{35});
    }

    void aDoubleClickCountsOnce()
    {
        const auto doubleClick = [this](BoardView &board, Square square, Qt::MouseButton with) {
            QCoreApplication::processEvents();
            QTest::mouseDClick(window().windowHandle(), with, {},
                               board.mapTo(&window(), board.centreOf(square)));
        };
        choose("showPredict");
        auto &board = find<BoardView>("predictBoard");
        doubleClick(board, {0, 0}, Qt::LeftButton);
        QVERIFY(board.accessibleDescription().startsWith("Right"));
        QCOMPARE(find<QLabel>("mistakes").text(), "");

        choose("showEditor");
        doubleClick(find<EditBoard>(), {2, 3}, Qt::LeftButton);
        doubleClick(find<EditBoard>(), {5, 5}, Qt::RightButton);
        const Puzzle &puzzle = find<PuzzleEditor>().puzzle();
        QVERIFY(puzzle.isGiven({2, 3}) && puzzle.isBlocked({5, 5}));
    }

    void aRoundHasTenQuestionsAndEveryAnswerLeavesAMark()
    {
        choose("showPredict");
        const Prediction &round = find<PredictPage>().prediction();
        auto &board = find<BoardView>("predictBoard");
        const auto changesTheBoard = [&](const std::function<void()> &give) {
            const QRect squares(board.centreOf({0, 0}), board.centreOf({7, 7}) + QPoint(20, 0));
            const QImage before = board.grab(squares).toImage();
            give();
            return board.grab(squares).toImage() != before;
        };
        QCOMPARE(find<QLabel>("progress").text(), "Question 1 of 10");
        QVERIFY(changesTheBoard([&] { clickSquare(board, {0, 3}); }));
        QVERIFY(changesTheBoard([&] { clickSquare(board, {4, 4}); }));
        QVERIFY(changesTheBoard([] { press(Qt::Key_Backspace); }));
        QVERIFY(changesTheBoard([&] { clickSquare(board, {0, 0}); }));
        clickSquare(board, {1, 2});
        press(Qt::Key_PageDown);
        QVERIFY(board.accessibleDescription().startsWith("The queen goes to row 3, column 5."));
        press(Qt::Key_PageDown, {}, 7);
        QVERIFY(round.isOver());
        QCOMPARE(find<QLabel>("score").text(), "1 of 2 right at the first try");
        QVERIFY(find<QLabel>("mistakes").text().endsWith("Revealed: 8"));
    }

    void aClickerGoesThroughAWholeSearchInLargeType()
    {
        setSize(4);
        choose("showPredict");
        const int usual = find<QLabel>("progress").fontMetrics().height();
        press(Qt::Key_F5);
        refocus();
        QVERIFY(waitFor([&] { return find<QLabel>("progress").fontMetrics().height() > usual; }));
        // The search has 16 placements and 15 backtracks, and three presses start a new round.
        press(Qt::Key_PageDown, {}, 16 + 15 + 3 - 1);
        QCOMPARE(find<QLabel>("progress").text(), "Question 1 of 1");
        press(Qt::Key_PageDown);
        QVERIFY(playback().step().isLast());
    }

    void shortcutsWorkFromTheSizeFieldAndTheEditorsBoard()
    {
        press(Qt::Key_L, Qt::ControlModifier);
        QVERIFY(find<QWidget>("size").hasFocus());
        press(Qt::Key_3, Qt::ControlModifier);
        QVERIFY(find<EditBoard>().hasFocus());
        press(Qt::Key_Q);
        press(Qt::Key_Down);
        press(Qt::Key_Return, Qt::ControlModifier);
        QCOMPARE(playback().puzzle().givenQueens().size(), 1U);
    }

    void predictingByKeyboardFollowsTheRowAndCannotBeLeftByAMove()
    {
        setSize(5);
        press(Qt::Key_S, {}, 2);
        press(Qt::Key_4, Qt::ControlModifier);
        QVERIFY(!find<QAction>("previousSolution").isEnabled());
        click(button("restartRound"));
        press(Qt::Key_Return);
        press(Qt::Key_Right, {}, 2);
        press(Qt::Key_Return);
        QCOMPARE(find<QLabel>("score").text(), "2 of 2 right at the first try");
    }
};

QTEST_MAIN(ExercisesTest)
#include "tst_exercises.moc"
