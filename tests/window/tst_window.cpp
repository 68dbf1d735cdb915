#include "features/search/searchboard.h"
#include "support/reference.h"
#include "support/windowtest.h"

#include <QLabel>
#include <QMenuBar>
#include <QSettings>
#include <QSignalSpy>
#include <QSlider>

using namespace nqueens;
using namespace nqueens::test;

// Also runs under the thread sanitizer.
class MainWindowTest final : public WindowTest
{
    Q_OBJECT

    // The squares whose middle has the queen's colour, read off the screen.
    std::vector<Square> queensOnScreen()
    {
        auto &view = find<SearchBoard>();
        const QImage picture = view.grab().toImage();
        const int size = playback().puzzle().size();
        const QRectF board = view.boardRect();
        std::vector<Square> queens;
        for (int row = 0; row < size; ++row) {
            for (int column = 0; column < size; ++column) {
                const QPointF at =
                    board.topLeft() + QPointF(column + 0.5, row + 0.55) * board.width() / size;
                if (picture.pixelColor(at.toPoint()) == stage().appearance.theme().queen)
                    queens.push_back({row, column});
            }
        }
        return queens;
    }

    void setSpeed(Speed speed) { stage().view.set(setting::speed, speed); }

private slots:
    void opensOnSize8AndPlaysAtAClick()
    {
        QVERIFY(waitUntilIndexed());
        QCOMPARE(counters(),
                 "Step 0 of 19,833; Tried 0; Placed 0; Removed 0; Backtracks 0; Solutions 0 of 92");
        QVERIFY(sentence().startsWith("Place 8 queens"));
        click(button("play"));
        QVERIFY(waitFor([&] { return stepNumber() >= 2; }));
        QCOMPARE(button("play").text(), "Pause");
        press(Qt::Key_Space);
        QCOMPARE(playback().state(), Playback::State::Paused);
    }

    void playingEmitsEveryEventInOrder()
    {
        setSize(4);
        setSpeed(Speed::of(60));
        std::vector<Step> seen{Step{}};
        connect(&playback(), &Playback::stepped, this,
                [&](const Step &step) { seen.push_back(step); });
        press(Qt::Key_Space);
        QVERIFY(waitUntilPaused());
        disconnect(&playback(), nullptr, this, nullptr);
        QVERIFY(seen == referenceSteps(Puzzle(4)));
        QVERIFY(sentence().contains("there are 2 solutions"));
    }

    void pauseStopsOnTheStepShown()
    {
        setSpeed(Speed::of(30));
        press(Qt::Key_Space);
        QVERIFY(waitFor([&] { return stepNumber() >= 3; }));
        const Count shown = stepNumber();
        press(Qt::Key_Space);
        QVERIFY(waitFor([&] { return playback().frame().fraction >= 1; }));
        QCOMPARE(stepNumber(), shown);
        press(Qt::Key_Right);
        QCOMPARE(stepNumber(), shown + 1);
    }

    void keysMoveThroughTheSearch()
    {
        setSize(4);
        const auto after = [&](Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
            press(key, modifiers);
            return stepNumber();
        };
        QCOMPARE(after(Qt::Key_Right), Count{1});
        QCOMPARE(after(Qt::Key_PageDown), Count{2});
        QCOMPARE(after(Qt::Key_B), Count{9});
        QCOMPARE(after(Qt::Key_S), Count{35});
        QCOMPARE(after(Qt::Key_S), Count{55});
        QCOMPARE(after(Qt::Key_S, Qt::ShiftModifier), Count{35});
        QCOMPARE(after(Qt::Key_B, Qt::ShiftModifier), Count{24});
        QCOMPARE(after(Qt::Key_Left), Count{23});
        QCOMPARE(after(Qt::Key_PageUp), Count{22});
        QCOMPARE(after(Qt::Key_End), Count{93});
        QCOMPARE(after(Qt::Key_S, Qt::ShiftModifier), Count{55});
        QCOMPARE(after(Qt::Key_Home), Count{0});
    }

    void shortcutsWorkWhileTheSizeHasTheKeyboard()
    {
        click(find<QWidget>("size"));
        press(Qt::Key_S);
        QCOMPARE(stepNumber(), Count{1087});
    }

    void sentencesExplainTheSteps()
    {
        setSize(4);
        const auto at = [&](Count step) {
            playback().seek({.step = step});
            return sentence();
        };
        QCOMPARE(at(3), "Row 2, column 2 is attacked. The queen in row 1 is on the same diagonal. "
                        "Try column 3 next.");
        QCOMPARE(at(9), "Backtrack: row 3 has no safe square. The latest choice was in row 2, so "
                        "the search resumes there, at column 4.");
        QVERIFY(at(22).contains("no square left to try")
                && sentence().contains("no square left either"));
        QVERIFY(at(35).endsWith("2 4 1 3"));
        choose("fromZero");
        QVERIFY(sentence().endsWith("1 3 0 2"));
        choose("byColumns");
        QCOMPARE(at(2), "Row 0, column 1 is attacked. The queen in column 0 is in the same row. "
                        "Try row 1 next.");
        choose("chess");
        QCOMPARE(sentence(),
                 "b4 is attacked. The queen in file a is on the same rank. Try rank 3 next.");
        setSize(3);
        press(Qt::Key_End);
        QVERIFY(sentence().contains("there is no solution"));
    }

    void theBoardShowsTheQueensInEitherConvention()
    {
        choose("animate");
        setSize(4);
        press(Qt::Key_S);
        QVERIFY((queensOnScreen() == std::vector<Square>{{0, 1}, {1, 3}, {2, 0}, {3, 2}}));
        choose("byColumns");
        QCOMPARE(stepNumber(), Count{35});
        QVERIFY((queensOnScreen() == std::vector<Square>{{0, 2}, {1, 0}, {2, 3}, {3, 1}}));
    }

    void speedRunsFromHalfAStepToTop()
    {
        press(Qt::Key_Minus, {}, 9);
        QCOMPARE(find<QLabel>("speedValue").text(), "0.5 steps/s");
        press(Qt::Key_Plus);
        QCOMPARE(find<QLabel>("speedValue").text(), "0.75 steps/s");
        auto &slider = find<QSlider>("speed");
        QTest::mouseClick(&slider, Qt::LeftButton, {}, slider.rect().topRight() + QPoint(-1, 8));
        QCOMPARE(find<QLabel>("speedValue").text(), "Top speed");
    }

    void pausesAtEachSolutionAtAnySpeed()
    {
        choose("pauseAtSolutions");
        const std::vector<Queens> expected = referenceSolutions(Puzzle(8));
        auto next = expected.begin();
        for (const Speed speed : {Speed::top(), Speed::of(20'000), Speed::top()}) {
            setSpeed(speed);
            press(Qt::Key_Space);
            QVERIFY(waitUntilPaused());
            QCOMPARE(playback().step().event, Event::Solution);
            QVERIFY(playback().step().path == *next++);
        }
    }

    void rejectedSquaresCanBeSkipped()
    {
        setSize(4);
        choose("skipRejects");
        press(Qt::Key_Right, {}, 3);
        QCOMPARE(stepNumber(), Count{9});
        press(Qt::Key_Left);
        QCOMPARE(stepNumber(), Count{4});

        int rejects = 0;
        connect(&playback(), &Playback::stepped, this,
                [&](const Step &step) { rejects += step.event == Event::Reject ? 1 : 0; });
        for (const double speed : {60, 500}) {
            setSpeed(Speed::of(speed));
            press(Qt::Key_Space);
            QVERIFY(waitUntilPaused());
        }
        disconnect(&playback(), nullptr, this, nullptr);
        QCOMPARE(rejects, 0);
    }

    void aFarJumpShowsProgressAndCanBeCancelled()
    {
        setSize(24);
        playback().seek({.solution = 1'000'000'000'000});
        QVERIFY(waitFor([&] { return find<QWidget>("seek").isVisible(); }));
        click(button("cancel"));
        QCOMPARE(playback().state(), Playback::State::Paused);
        QCOMPARE(stepNumber(), Count{0});
        QVERIFY(!find<QWidget>("seek").isVisible());
    }

    void settingsAreRemembered()
    {
        setSize(6);
        for (const char *action : {"theme.dark", "chess", "skipRejects", "faster", "showAttacked"})
            choose(action);
        window().resize(790, 560);
        closeWindow();
        openWindow();
        QCOMPARE(playback().puzzle().size(), 6);
        QCOMPARE(stage().appearance.theme().id, "dark");
        QCOMPARE(playback().convention().numbering, Numbering::Chess);
        QVERIFY(playback().options().skipsRejects && !stage().view[setting::attacked]);
        QCOMPARE(playback().options().speed.key(), "3");
        QCOMPARE(window().size(), QSize(790, 560));
    }

    void damagedSettingsFallBack()
    {
        closeWindow();
        for (const char *damage : {"-7", "nonsense", "nan", "99999999999999999999", ""}) {
            QSettings settings;
            QVERIFY(settings.allKeys().size() > 10);
            for (const QString &key : settings.allKeys())
                settings.setValue(key, key == "view/speed" ? "-1" : damage);
            openWindow();
            QCOMPARE(playback().puzzle().size(), 8);
            QVERIFY((playback().options() == PlaybackOptions{.speed = Speed::guided()}));
            QVERIFY(stage().view.forSettings().remove(setting::panes)
                    == View::defaults().keptIn(setting::InSettings).remove(setting::panes));
            closeWindow();
        }
    }

    void everyControlFitsIn800By600()
    {
        window().resize(800, 570);
        QVERIFY(waitFor([&] { return button("play").parentWidget()->width() <= 800; }));
        QCOMPARE(window().size(), QSize(800, 570));
        for (const QWidget *control :
             button("play").parentWidget()->findChildren<QWidget *>(Qt::FindDirectChildrenOnly)) {
            QVERIFY(!control->isVisible()
                    || control->width() >= control->minimumSizeHint().width());
            QVERIFY(control->geometry().right() < 800);
        }
    }

    void everyMenuEntryHasATipAndItsOwnShortcuts()
    {
        QSet<QKeySequence> taken;
        for (const QMenu *menu : window().menuBar()->findChildren<QMenu *>()) {
            for (const QAction *action : menu->actions()) {
                QVERIFY2(action->objectName().isEmpty() || action->objectName().startsWith("qt_")
                             || !action->statusTip().isEmpty(),
                         qPrintable(action->text()));
                for (const QKeySequence &keys : action->shortcuts()) {
                    QVERIFY2(!taken.contains(keys), qPrintable(keys.toString()));
                    taken << keys;
                }
            }
        }
    }

    void randomActionsLeaveEverythingConsistent()
    {
        choose("animate");
        window().resize(800, 570);
        std::array<std::vector<Step>, 8> references;
        for (int size = 1; size <= 7; ++size)
            references[size] = referenceSteps(Puzzle(size));
        const std::array keys{Qt::Key_Space, Qt::Key_Space, Qt::Key_Right, Qt::Key_Left,
                              Qt::Key_B,     Qt::Key_S,     Qt::Key_Home,  Qt::Key_End,
                              Qt::Key_Plus,  Qt::Key_Minus};
        const std::array toggles{"byRows",  "byColumns",   "chess",
                                 "fromOne", "skipRejects", "pauseAtSolutions"};

        std::mt19937 random(7);
        setSize(5);
        for (int action = 0; action < 3000; ++action) {
            const auto kind = random() % 40;
            if (kind == 0)
                setSize(int(1 + random() % 7));
            else if (kind == 1)
                window().resize(int(780 + random() % 100), int(500 + random() % 100));
            else if (kind == 2)
                choose(toggles[random() % toggles.size()]);
            else if (kind == 3)
                setSpeed(Speed::atNotch(int(random() % Speed::notchCount())));
            else
                press(keys[random() % keys.size()], kind < 10 ? Qt::ShiftModifier : Qt::NoModifier);
            if (action % 3 == 0)
                QCoreApplication::processEvents();

            const Step &expected = references[playback().puzzle().size()].at(stepNumber());
            QVERIFY(playback().step() == expected);
            // Only while steps come too fast to read does the sentence give way to an overview.
            const std::optional<Sentence> overview = playback().frame().haste.overview;
            QVERIFY(!overview || playback().isMoving());
            QCOMPARE(sentence(), overview
                                     .value_or(playback().narrator().describe(backtrackingPosition(
                                         playback().searchedPuzzle(), expected)))
                                     .joined());
            QVERIFY(counters().remove(',').contains(QString("Tried %1; Placed %2;")
                                                        .arg(expected.counters.tried)
                                                        .arg(expected.counters.placed)));
            if (action % 20 == 0)
                QCOMPARE(int(queensOnScreen().size()), expected.path.count());
        }
    }

    void quittingInMidWorkIsImmediate()
    {
        setSize(18);
        setSpeed(Speed::top());
        press(Qt::Key_Space);
        QVERIFY(waitFor([&] { return stepNumber() > 0; }));
        QVERIFY(playback().building().isRunning());
        const std::shared_ptr<Search> search = playback().search();
        press(Qt::Key_Q, Qt::ControlModifier);
        QVERIFY(!window().isVisible());
        closeWindow();
        // Every thread has let go of the search, and none was waited for until it had finished.
        QCOMPARE(search.use_count(), 1);
        QVERIFY(!search->extent().isComplete());
    }
};

QTEST_MAIN(MainWindowTest)
#include "tst_window.moc"
