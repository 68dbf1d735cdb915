#include "features/c64/c64view.h"
#include "support/windowtest.h"
#include "widgets/pane.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QLineEdit>
#include <QToolTip>

using namespace nqueens;
using namespace nqueens::test;

// The window as a new user meets it: small screens, wrong numbers and other keyboards.
class FittingTest final : public WindowTest
{
    Q_OBJECT

    void resizeTo(int width, int height) const
    {
        window().setMinimumSize(1, 1);
        window().resize(width, height);
        QVERIFY(waitFor([&] { return window().centralWidget()->width() == width; }));
        QCoreApplication::processEvents();
    }

    // With the code that X11 gives the key in that place, and the one that Windows does.
    static void pressPlaced(int key, Qt::KeyboardModifiers modifiers, quint32 code, char onUs)
    {
        QKeyEvent event(QEvent::KeyPress, key, modifiers, code, quint32(onUs), 0);
        QCoreApplication::sendEvent(QApplication::focusWidget(), &event);
    }

    QRect placeOf(const QWidget &widget) const
    {
        return {widget.mapTo(&window(), QPoint()), widget.size()};
    }

private slots:
    void aSizeOutOfRangeChangesNothingAndNamesTheRange()
    {
        const Speed speed = playback().options().speed;
        for (const int size : {50, -3, 0, 1000}) {
            setSize(size);
            QCOMPARE(playback().puzzle().size(), 8);
            QVERIFY(playback().options().speed == speed);
            QCOMPARE(find<QSpinBox>("size").text(), "8");
            QCOMPARE(QToolTip::text(), "Type a whole number from 1 to 32. "
                                       "For more queens, use min-conflicts on the Repair page.");
        }
    }

    void aNumberTooLargeForGoToIsCalledSo()
    {
        QVERIFY(waitUntilIndexed());
        choose("goTo");
        const auto isTooLarge = [this](const QString &typed) {
            find<QLineEdit>("number").setText(typed);
            return std::ranges::any_of(
                find<QDialog>().findChildren<QLabel *>(),
                [](const QLabel *label) { return label->text().contains("too large"); });
        };
        QVERIFY(isTooLarge("19834") && isTooLarge("99,999,999,999,999,999,999,999"));
        QVERIFY(!isTooLarge("19833") && !isTooLarge("1.5") && !isTooLarge("x"));
    }

    void panesThatDoNotFitGetTabs()
    {
        resizeTo(1366, 700);
        type("tc");
        QVERIFY(waitFor(
            [&] { return find<Pane>("tree").isVisible() && find<Pane>("code").isVisible(); }));
        type("i");
        QVERIFY(waitFor([&] { return find<Pane>("statistics").height() > 400; }));
        click(button("paneTab.code"));
        QVERIFY(find<Pane>("code").isVisible() && !find<Pane>("statistics").isVisible());
        type("t");
        QVERIFY(find<Pane>("tree").isVisible());
        resizeTo(1400, 1000);
        QVERIFY(!find<QWidget>("paneTabs").isVisible() && find<Pane>("code").isVisible());
    }

    void theC64ScreenKeepsItsSizeBesideAPane()
    {
        resizeTo(1280, 760);
        press(Qt::Key_F6);
        type("t");
        QVERIFY(waitFor([&] {
            return find<Pane>("tree").isVisible()
                   && placeOf(find<C64View>()).right() < placeOf(find<Pane>("tree")).left()
                   && find<C64View>().width() >= 644;
        }));
    }

    void measuredChartsDoNotOverlap()
    {
        type("i");
        choose("measureGrowth");
        const auto &solutions = find<QWidget>("solutionsBySize");
        QVERIFY(waitFor([&] { return solutions.accessibleDescription().contains("size 11"); }));
        choose("measureGrowth");
        QVERIFY(waitFor([&] {
            return placeOf(solutions).bottom() < placeOf(find<QWidget>("timeBySize")).top();
        }));
    }

    void everyPageFitsAScreenScaledToTwiceItsSize()
    {
        resizeTo(630, 360);
        for (const char *page :
             {"showSearch", "showPlay", "showSolutions", "showEditor", "showPredict"}) {
            choose(page);
            QCoreApplication::processEvents();
            QVERIFY2(window().minimumSizeHint().width() <= 630, page);
            QVERIFY(placeOf(button("c64")).right() < 630);
        }
    }

    void shortcutsWorkOnOtherLayouts()
    {
        pressPlaced(u'И', {}, 56, 'B');
        QVERIFY(playback().step().event == Event::Backtrack);
        pressPlaced(Qt::Key_Eacute, Qt::ControlModifier, 11, '2');
        QVERIFY(find<QAction>("showSolutions").isChecked());
        pressPlaced(Qt::Key_Ampersand, Qt::ControlModifier, 10, '1');
        QVERIFY(find<QAction>("showSearch").isChecked());
    }

    void pastedAnswersAreOfferedForMarking()
    {
        QGuiApplication::clipboard()->setText("[2, 4, 1, 3]\n[3, 1, 4, 2]\n");
        press(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(answer("Mark answers").contains("2 solutions"));
        QVERIFY(waitFor([] {
            const QWidget *dialog = QApplication::activeModalWidget();
            return dialog != nullptr && dialog->inherits("nqueens::MarkingDialog");
        }));
    }
};

QTEST_MAIN(FittingTest)
#include "tst_fitting.moc"
