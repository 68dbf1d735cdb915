#include "support/windowtest.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>

#include <random>

using namespace nqueens;
using namespace nqueens::test;

// Does whatever the window offers, at random, without waiting for anything to finish.
// NQUEENS_STRESS_ACTIONS and NQUEENS_STRESS_SEED make it longer or different.
class StressTest final : public WindowTest
{
    Q_OBJECT

    std::mt19937 m_random{
        static_cast<unsigned>(qEnvironmentVariableIntValue("NQUEENS_STRESS_SEED"))};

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

    // Files are only ever written into the test's own folder.
    void useDialog(QDialog &dialog)
    {
        auto *file = dialog.findChild<QLineEdit *>("file");
        if (qobject_cast<QFileDialog *>(&dialog) != nullptr
            || (qobject_cast<QMessageBox *>(&dialog) == nullptr && below(8) == 0)) {
            dialog.reject();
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
        } else {
            pickAnyChoice(dialog);
        }
    }

    void triggerAnyAction()
    {
        QList<QAction *> actions = window().findChildren<QAction *>();
        actions.removeIf([](const QAction *action) {
            const QString id = action->objectName();
            return id.isEmpty() || id.startsWith("qt_") || id == "quit" || id == "print"
                   || !action->isEnabled();
        });
        actions[below(actions.size())]->trigger();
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

private slots:
    void randomUseNeverCrashesOrLosesTheThread()
    {
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        const int actions = std::max(1500, qEnvironmentVariableIntValue("NQUEENS_STRESS_ACTIONS"));
        for (int done = 0; done < actions; ++done) {
            const int kind = below(20);
            if (auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget()))
                useDialog(*dialog);
            else if (kind < 2)
                find<QWidget>("size").setProperty("value", 1 + below(kind == 0 ? 32 : 10));
            else if (kind < 3)
                pickAnyChoice(window());
            else if (kind < 9)
                useTheMouse();
            else
                triggerAnyAction();
            QCoreApplication::processEvents();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);

            // Whatever is shown must be a step of this puzzle's search.
            Stepper stepper(playback().index()->puzzle(), playback().step());
            QVERIFY(!stepper.back() || (stepper.forward() && stepper.step() == playback().step()));
            QVERIFY(playback().convention().orient(playback().puzzle())
                    == playback().index()->puzzle());
        }
    }
};

QTEST_MAIN(StressTest)
#include "tst_stress.moc"
