#include "features/play/playpage.h"
#include "features/play/queenboard.h"
#include "search/stepper.h"
#include "support/windowtest.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QFileDialog>
#include <QInputDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QTimer>
#include <QToolButton>

#include <QClipboard>
#include <random>

using namespace nqueens;
using namespace nqueens::test;

// Does whatever the window offers, at random, without waiting for anything to finish.
// NQUEENS_STRESS_ACTIONS and NQUEENS_STRESS_SEED make it longer or different.
// Also runs under the thread sanitizer.
class StressTest final : public WindowTest
{
    Q_OBJECT

    std::mt19937 m_random{
        static_cast<unsigned>(qEnvironmentVariableIntValue("NQUEENS_STRESS_SEED"))};

    QHash<QString, int> m_timesTriggered;

    int below(qsizetype bound) { return int(m_random() % std::max<qsizetype>(bound, 1)); }

    template <typename Widget>
    Widget *anyUsable(const QWidget &parent)
    {
        QList<Widget *> all = parent.findChildren<Widget *>();
        all.removeIf([&](const Widget *each) {
            return !each->isVisible() || !each->isEnabled() || each->window() != &parent;
        });
        return all.value(below(all.size()));
    }

    void pickAnyChoice(const QWidget &parent)
    {
        if (auto *box = anyUsable<QComboBox>(parent))
            box->setCurrentIndex(below(box->count()));
    }

    // Files are only ever read from and written into the test's own folder.
    void chooseFile(QFileDialog &dialog)
    {
        const bool isSaving = dialog.acceptMode() == QFileDialog::AcceptSave;
        const QString file =
            path("class/answer." + (isSaving ? dialog.defaultSuffix() : "nqueens"));

        dialog.findChild<QLineEdit *>("fileNameEdit")
            ->setText(dialog.fileMode() == QFileDialog::Directory ? path("class") : file);
        if (isSaving || QFileInfo::exists(file))
            static_cast<QDialog &>(dialog).accept();
        else
            dialog.reject();
    }

    void useDialog(QDialog &dialog)
    {
        auto *file = dialog.findChild<QLineEdit *>("file");
        if (dialog.inherits("QPrintDialog") || (!dialog.inherits("QMessageBox") && below(8) == 0)) {
            dialog.reject();
        } else if (auto *files = qobject_cast<QFileDialog *>(&dialog)) {
            chooseFile(*files);
        } else if (auto *note = qobject_cast<QInputDialog *>(&dialog)) {
            note->setTextValue(QString::number(below(1000)));
            note->accept();
        } else if (auto *tool = anyUsable<QToolButton>(dialog); tool != nullptr && below(3) == 0) {
            tool->click();
        } else if (auto *button = anyUsable<QPushButton>(dialog);
                   button != nullptr && below(2) == 0) {
            if (file != nullptr)
                file->setText(path("out"));
            // A huge export would fill the disk if nothing happened to cancel it.
            const auto *box = qobject_cast<QMessageBox *>(&dialog);
            if (box != nullptr && box->text().contains("will write"))
                dialog.reject();
            else
                button->click();
        } else if (auto *number = dialog.findChild<QLineEdit *>("number")) {
            number->setText(QString::number(below(100'000)));
        } else {
            pickAnyChoice(dialog);
        }
    }

    QList<QAction *> actionsToTry() const
    {
        QList<QAction *> actions = window().findChildren<QAction *>();
        actions.removeIf([](const QAction *action) {
            const QString id = action->objectName();
            return id.isEmpty() || id.startsWith("qt_") || id == "quit" || id == "print";
        });
        return actions;
    }

    // Some actions are on offer only for a moment, so the least used often goes first.
    void triggerAnyAction()
    {
        QList<QAction *> actions = actionsToTry();
        actions.removeIf([](const QAction *action) { return !action->isEnabled(); });
        std::ranges::shuffle(actions, m_random);
        const auto uses = [this](const QAction *action) {
            return m_timesTriggered.value(action->objectName());
        };
        QAction *action = below(2) == 0 ? actions.first() : std::ranges::min(actions, {}, uses);
        ++m_timesTriggered[action->objectName()];
        action->trigger();
    }

    // Only Repair takes a size above 32.
    void chooseAnySize()
    {
        const std::array largest{6, 10, 10, 32, 32, 200, 5000};
        find<QWidget>("size").setProperty("value", 1 + below(largest[below(largest.size())]));
    }

    // For whichever action pastes next: a right search, a faulty one, or none.
    void copyAnyOutput()
    {
        const std::array outputs{
            "[0]\n[0, 2]\n[0, 3]\n[0, 3, 1]\n[1]\n[1, 3]\n[1, 3, 0]\n[1, 3, 0, 2]\n",
            "place 1 1\nplace 2 2\nplace 3 4\nplace 3 1\nremove 2 2\n", "no boards"};
        QGuiApplication::clipboard()->setText(outputs[below(outputs.size())]);
    }

    void useTheMouse()
    {
        const auto anywhere = [&](const QWidget &widget) {
            return QPoint(below(widget.width()), below(widget.height()));
        };
        QWidget *widget = window().childAt(anywhere(window()));
        if (widget == nullptr || widget->inherits("QMenuBar") || widget->inherits("QComboBox"))
            return;
        QTest::mousePress(widget, Qt::LeftButton, {}, anywhere(*widget));
        QTest::mouseRelease(widget, Qt::LeftButton, {}, anywhere(*widget));
    }

    void pressAnyKey()
    {
        const std::array keys{Qt::Key_Tab,    Qt::Key_Tab,  Qt::Key_Left,  Qt::Key_Right,
                              Qt::Key_Up,     Qt::Key_Down, Qt::Key_Space, Qt::Key_Return,
                              Qt::Key_Escape, Qt::Key_End,  Qt::Key_Q,     Qt::Key_X,
                              Qt::Key_B,      Qt::Key_6};
        if (QWidget *target = window().focusWidget(); target != nullptr && target->isVisible())
            QTest::keyClick(target, keys[below(keys.size())]);
        if (QWidget *popup = QApplication::activePopupWidget())
            popup->close();
    }

    // Mostly on the board, where the driver above comes only now and then.
    void playAnyhow(QueenBoard &board, int size)
    {
        const auto anySquare = [&] { return board.centreOf({below(size + 1), below(size)}); };
        const std::array<QString, 9> ids{
            "hint",     "hint", "takeBack",
            "undo",     "redo", "playOn",
            "freePlay", "c64",  QString("challenge.%1").arg(1 + below(8))};
        const int kind = below(20);
        const QPoint from = anySquare();
        if (const std::optional<Square> hinted = board.hand().hintedSquare) {
            QTest::mouseClick(board.viewport(), Qt::LeftButton, {}, board.centreOf(*hinted));
        } else if (kind < 8) {
            QTest::mousePress(board.viewport(), Qt::LeftButton, {}, from);
            QTest::mouseRelease(board.viewport(), Qt::LeftButton, {},
                                kind < 5 ? from : anySquare());
        } else if (kind < 11) {
            pressAnyKey();
        } else if (kind < 12) {
            choose(below(2) == 0 ? "byColumns" : "byRows");
            find<QWidget>("size").setProperty("value", 1 + below(6));
        } else if (kind < 13) {
            find<QAction>("searchFromHere").trigger();
            choose("showPlay");
        } else {
            find<QAction>(ids[below(ids.size())]).trigger();
        }
    }

private slots:
    void randomPlayKeepsTheRulesAndLeavesTheLessonAlone()
    {
        choose("showPlay");
        const Game &game = find<PlayPage>().game();
        auto &board = find<QueenBoard>("playBoard");
        for (int done = 0; done < 400; ++done) {
            playAnyhow(board, game.puzzle().size());
            QCoreApplication::processEvents();
            QVERIFY(!window().isWindowModified() && board.hand().queens == game.queens());
            QCOMPARE(playback().puzzle().size(), game.puzzle().size());
            for (const Square queen : game.queens())
                QVERIFY(!game.puzzle().isBlocked(queen) && !game.puzzle().isGiven(queen));
        }
    }

    void randomUseNeverCrashesOrLosesTheThread()
    {
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        QVERIFY(QDir().mkpath(path("class")));
        // A click on a button with a menu returns only when that menu has closed.
        QTimer menuCloser;
        menuCloser.callOnTimeout([] {
            if (QWidget *popup = QApplication::activePopupWidget())
                popup->close();
        });
        menuCloser.start(10);
        const int actions = std::max(1500, qEnvironmentVariableIntValue("NQUEENS_STRESS_ACTIONS"));
        for (int done = 0; done < actions; ++done) {
            if (done % 50 == 0)
                copyAnyOutput();
            const int kind = below(20);
            if (auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget()))
                useDialog(*dialog);
            else if (kind < 2)
                chooseAnySize();
            else if (kind < 3)
                pickAnyChoice(window());
            else if (kind < 8)
                useTheMouse();
            else if (kind < 12)
                pressAnyKey();
            else
                triggerAnyAction();
            QCoreApplication::processEvents();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            if (const std::optional<MainWindow::Work> work = window().workToReopen()) {
                closeWindow();
                openWindow();
                window().takeOver(*work);
            }

            // Whatever is shown must be a step of this puzzle's search.
            Stepper stepper(playback().searchedPuzzle(), playback().step(),
                            playback().search()->method());
            QVERIFY(!stepper.back() || (stepper.forward() && stepper.step() == playback().step()));
            QVERIFY(playback().convention().orient(playback().puzzle())
                    == playback().searchedPuzzle());
        }
        QStringList missed;
        for (const QAction *action : actionsToTry()) {
            if (!m_timesTriggered.contains(action->objectName()))
                missed << action->objectName();
        }
        // Some are on offer only in states that a short run may not reach.
        constexpr int enoughToTriggerAll = 50'000;
        const qsizetype mostMissed = actions < enoughToTriggerAll ? actionsToTry().size() / 10 : 0;
        QVERIFY2(missed.size() <= mostMissed, qPrintable(missed.join(' ')));
    }
};

QTEST_MAIN(StressTest)
#include "tst_stress.moc"
