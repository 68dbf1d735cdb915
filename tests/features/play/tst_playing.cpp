#include "core/settings.h"
#include "features/play/editboard.h"
#include "features/play/playpage.h"
#include "features/search/searchboard.h"
#include "support/reference.h"
#include "support/windowtest.h"
#include "worksheet/challenges.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QMenu>

using namespace nqueens;
using namespace nqueens::test;

class PlayingTest final : public WindowTest
{
    Q_OBJECT

    QueenBoard &board() const { return find<QueenBoard>("playBoard"); }
    const Game &game() const { return find<PlayPage>().game(); }

    bool says(const QString &text) const
    {
        return waitFor([&] { return board().accessibleDescription().contains(text); });
    }

    bool hasFound(const QString &summary) const
    {
        return waitFor([&] { return find<QLabel>("found").text() == summary; });
    }

    void clickSquare(Square square) const
    {
        QTest::mouseClick(board().viewport(), Qt::LeftButton, {}, board().centreOf(square));
    }

    void clickAll(const Queens &queens) const
    {
        for (const Square square : queens.squares())
            clickSquare(square);
    }

    void pickByKeys(Square square) const
    {
        const Square from = board().cursorSquare();
        press(square.row < from.row ? Qt::Key_Up : Qt::Key_Down, {},
              std::abs(square.row - from.row));
        press(square.column < from.column ? Qt::Key_Left : Qt::Key_Right, {},
              std::abs(square.column - from.column));
        press(Qt::Key_Space);
    }

private slots:
    void aWholeGameByMouseStartsOnTheFirstScreen()
    {
        setSize(4);
        auto &start = find<SearchBoard>();
        QTest::mouseClick(start.viewport(), Qt::LeftButton, {},
                          start.boardRect().topLeft().toPoint() + QPoint(9, 9));
        QVERIFY(board().isVisible() && button("showPlay").isChecked() && game().hasQueenOn({0, 0}));
        // No solution has a queen in the corner, and nobody has asked.
        QVERIFY(says("Queens placed: 1 of 4."));
        clickSquare({1, 1});
        QVERIFY(says("same diagonal"));
        QTest::mousePress(board().viewport(), Qt::LeftButton, {}, board().centreOf({1, 1}));
        QTest::mouseRelease(board().viewport(), Qt::LeftButton, {}, board().centreOf({1, 2}));
        QVERIFY(says("Row 3 has no safe square."));
        click(button("takeBack"));
        clickSquare({0, 0});
        clickAll({1, 3, 0, 2});
        // The search places 8 queens and lifts 4 of them.
        QVERIFY(says(
            "You found solution 1! It is a new one. You made 10 moves, and the search makes 12"));
        QVERIFY(hasFound("1 of 2 found, 1 of 1 class"));

        click(button("playOn"));
        clickAll({2, 0, 3, 1});
        QVERIFY(says("solution 2! It is a mirror image of one that you found before. You made 4"));
        QCOMPARE(button("playOn").text(), "Play again");
        QVERIFY(!window().isWindowModified());
    }

    void aWholeGameByKeyboardWithHintsInStages()
    {
        setSize(4);
        press(Qt::Key_5, Qt::ControlModifier);
        press(Qt::Key_Q);
        press(Qt::Key_Down);
        QVERIFY(says("row 2, column 1: attacked"));
        press(Qt::Key_H);
        QVERIFY(says("cannot be completed") && !board().hand().hintedQueen);
        press(Qt::Key_H);
        QVERIFY(says("Move the queen at row 1, column 1") && !board().hand().hintedSquare);
        press(Qt::Key_H);
        QVERIFY(says("Move her to row 1, column 2"));
        press(Qt::Key_Backspace);
        for (int queen = 0; queen < 4; ++queen) {
            press(Qt::Key_H);
            QVERIFY(says("can still be completed"));
            press(Qt::Key_H, {}, 2);
            pickByKeys(board().hand().hintedSquare.value());
        }
        QVERIFY(says("You found solution"));
        press(Qt::Key_Z, Qt::ControlModifier);
        press(Qt::Key_Y, Qt::ControlModifier);
        QVERIFY(says("found this one before"));
    }

    void hintsLeadOutOfAnyMess()
    {
        choose("showPlay");
        clickAll({0, 2, 4, 1, 3, 3, 0});
        for (int moves = 0; !game().solution(); ++moves) {
            QVERIFY(moves < 30);
            press(Qt::Key_H, {}, 3);
            QVERIFY(waitFor([this] { return board().hand().hintedSquare.has_value(); }));
            const HandBoard hand = board().hand();
            if (hand.hintedQueen)
                clickSquare(*hand.hintedQueen);
            clickSquare(*hand.hintedSquare);
        }
        setSize(3);
        press(Qt::Key_H);
        QVERIFY(says("no solution at all"));
    }

    void pointingShowsAttacksAndTheMarksTurnOff()
    {
        choose("showPlay");
        QMouseEvent move(QEvent::MouseMove, board().centreOf({3, 3}), QPointF(), {}, {}, {});
        QCoreApplication::sendEvent(board().viewport(), &move);
        QVERIFY((board().shownHand().pointedAt == Square{3, 3}));
        QVERIFY(board().hand().marksAttacked);
        click(button("showAttacked"));
        QVERIFY(!board().hand().marksAttacked);
    }

    void theCollectionIsRememberedShownAndReset()
    {
        closeWindow();
        writeSettings("collection", {{"solutions", QStringList{"1 2 3 4 5", "x", "", "9 9"}},
                                     {"challenges", QStringList{"0", "99"}}});
        openWindow();
        setSize(5);
        choose("showPlay");
        clickAll({0, 2, 4, 1, 3});
        click(button("playOn"));
        clickAll({1, 3, 0, 2, 4});
        QVERIFY(says("a turn of one"));
        closeWindow();

        openWindow();
        choose("showSolutions");
        QVERIFY(waitFor([this] {
            return find<QLabel>("collection").text().endsWith("2 of 10 found, 1 of 2 classes");
        }));
        click(button("resetCollection"));
        answer("Reset");
        closeWindow();
        openWindow();
        choose("showPlay");
        QVERIFY(hasFound("0 of 10 found, 0 of 2 classes"));
    }

    void theWholeLadderIsClimbed()
    {
        choose("showPlay");
        click(button("challenge.1"));
        for (const Puzzle &challenge : challenges()) {
            QVERIFY(game().puzzle() == challenge);
            QCOMPARE(playback().puzzle().size(), challenge.size());
            const std::vector<Step> steps = referenceSteps(challenge);
            for (const Square blocked : challenge.blockedSquares())
                clickSquare(blocked);
            clickAll(std::ranges::find(steps, Event::Solution, &Step::event)->path);
            QVERIFY(game().solution() && !window().isWindowModified());
            click(button("playOn"));
        }
        QCOMPARE(find<QLabel>("challengesSolved").text(), "Challenges: 20 of 20 solved");
        click(button("freePlay"));
        QVERIFY(game().puzzle().isEmpty());
    }

    void theComputerGoesOnAndTheGameWaits()
    {
        choose("showPlay");
        clickAll({0, 4});
        click(button("searchFromHere"));
        QVERIFY(button("showSearch").isChecked() && playback().isPlaying());
        QVERIFY(playback().position().queens == game().queens() && !window().isWindowModified());
        choose("showPlay");
        QCOMPARE(game().queens().size(), 2U);
        QVERIFY(playback().puzzle().isEmpty());
        choose("showEditor");
        QVERIFY(find<EditBoard>().hand().queens.empty() && !window().isWindowModified());
    }

    void theSearchFromAGameStaysOnTheSearchPage()
    {
        for (const char *leaving : {"showCompare", "newLesson"}) {
            choose("showPlay");
            clickAll({0, 4});
            click(button("searchFromHere"));
            QVERIFY(playback().search()->method().hasOpening());
            choose(leaving);
            QVERIFY(stage().lesson().canNoteHere());
            choose("showPlay");
            press(Qt::Key_Backspace, {}, 2);
        }
    }

    void fromADeadEndThePlayersQueensAreTakenBack()
    {
        choose("showPlay");
        clickAll({0, 2, 4, 1, 3});
        stage().view.set(setting::speed, Speed::top());
        click(button("searchFromHere"));
        QVERIFY(waitUntilPaused());
        QVERIFY((playback().position().queens == Queens{0, 4, 7, 5, 2, 6, 1, 3}.squares()));

        playback().goTo(5);
        QVERIFY(playback().position().queens == game().queens());
        while (playback().step().event != Event::Remove)
            press(Qt::Key_Right);
        QVERIFY2(sentence().startsWith("Your queen is taken back from row 5, column 4"),
                 qPrintable(sentence()));
    }

    void theEditorIsAModeWhosePuzzleCanBePlayed()
    {
        choose("showPlay");
        click(button("showEditor"));
        QVERIFY(button("showPlay").isChecked());
        press(Qt::Key_Q);
        click(button("playPuzzle"));
        clickSquare({0, 0});
        QVERIFY(says("That queen is given") && game().queens().empty());
    }

    void bothModesAreCopiedAndPrinted()
    {
        setSize(4);
        for (const QString page : {"showPlay", "showEditor"}) {
            choose(page);
            QGuiApplication::clipboard()->clear();
            press(Qt::Key_Q);
            press(Qt::Key_C, Qt::ControlModifier);
            QVERIFY(waitFor(
                [] { return QGuiApplication::clipboard()->text() == "Q...\n....\n....\n....\n"; }));
            QVERIFY(!QGuiApplication::clipboard()->image().isNull());
            choose("print");
            printInto(path(page + ".pdf"));
            QVERIFY(waitFor([&] {
                return find<QAction>("print").isEnabled()
                       && QFileInfo(path(page + ".pdf")).size() > 1000;
            }));
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            refocus();
        }
    }

    void theFirstScreenLeadsToPlayingPredictingAndLessons()
    {
        click(button("inviteToPlay"));
        QVERIFY(board().isVisible());
        click(button("showSearch"));
        click(button("inviteToPredict"));
        QVERIFY(find<QWidget>("predictBoard").isVisible() && button("showSearch").isChecked());
        click(button("showSearch"));
        QVERIFY(button("showSearch").isChecked());
        // From Qt 6.8 on, a menu takes a click only if it knows where the mouse came from.
        QTest::mouseMove(window().windowHandle(), {1, 1});
        click(button("inviteToLessons"));
        auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget());
        QTest::mouseClick(menu, Qt::LeftButton, {},
                          menu->actionGeometry(menu->actions().first()).center());
        QVERIFY(waitFor([this] { return !stage().lesson().lesson().notes.isEmpty(); }));
        QVERIFY(!find<QWidget>("invitation").isVisible());
    }
};

QTEST_MAIN(PlayingTest)
#include "tst_playing.moc"
