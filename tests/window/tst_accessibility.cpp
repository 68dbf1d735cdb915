#include "answers/tokens.h"
#include "features/search/neartree.h"
#include "features/search/searchtimeline.h"
#include "features/solutions/solutiongrid.h"
#include "support/windowtest.h"
#include "widgets/timeline.h"

#include <QAccessible>
#include <QApplication>
#include <QDialog>
#include <QDir>
#include <QLabel>
#include <QMenu>
#include <QScrollArea>
#include <QTextBrowser>
#include <QTreeWidget>

#include <cmath>

using namespace nqueens;
using namespace nqueens::test;

class AccessibilityTest final : public WindowTest
{
    Q_OBJECT

    // As WCAG 2 defines it.
    static double contrast(const QColor &one, const QColor &other)
    {
        const auto luminance = [](const QColor &colour) {
            const auto linear = [](double part) {
                return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
            };
            return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF())
                   + 0.0722 * linear(colour.blueF()) + 0.05;
        };
        const double ratio = luminance(one) / luminance(other);
        return std::max(ratio, 1 / ratio);
    }

    static QString textOf(QWidget *widget, QAccessible::Text kind)
    {
        return QAccessible::queryAccessibleInterface(widget)->text(kind);
    }

    static bool takesTheKeyboard(const QWidget &widget)
    {
        return (widget.focusPolicy() & Qt::TabFocus) != 0 && widget.focusProxy() == nullptr
               && widget.isVisible();
    }

    static QByteArray nameOf(QWidget *widget)
    {
        return widget->metaObject()->className()
               + (": " + textOf(widget, QAccessible::Name)).toUtf8();
    }

    // Calls `check` on every page and in every dialog, with the window that has the keyboard.
    void visitEverything(const std::function<void(QWidget &)> &check)
    {
        choose("lesson.2-size-4");
        QVERIFY(waitFor([this] { return find<QWidget>("note").isVisible(); }));
        for (const char *pane : {"pane.tree", "pane.code", "pane.statistics"}) {
            if (!find<QAction>(pane).isChecked())
                choose(pane);
        }
        QVERIFY(waitFor([this] { return !find<NearTree>().nodes().empty(); }));
        for (const char *page :
             {"showSearch", "showPlay", "showSolutions", "showEditor", "showPredict"}) {
            choose(page);
            QVERIFY(!find<SolutionGrid>().isVisible()
                    || waitFor([this] { return find<QWidget>("image0").isEnabled(); }));
            QCoreApplication::processEvents();
            check(window());
        }
        choose("showSearch");
        for (const char *action : {"mark", "worksheets", "export", "goTo", "manual"}) {
            choose(action);
            QDialog *dialog = nullptr;
            QVERIFY(waitFor([&] {
                return (dialog = qobject_cast<QDialog *>(QApplication::activeWindow())) != nullptr;
            }));
            check(*dialog);
            dialog->reject();
            refocus();
        }
    }

    // Presses Tab all the way round, and stays on each stop for `visit`.
    static void tabRound(const std::function<void(QWidget *)> &visit)
    {
        QSet<QWidget *> seen;
        const auto moveOn = [] {
            // In the manual, Tab goes through the links first.
            const QWidget *before = QApplication::focusWidget();
            for (int tries = 0; tries < 50 && QApplication::focusWidget() == before; ++tries)
                press(Qt::Key_Tab);
        };
        for (moveOn(); !seen.contains(QApplication::focusWidget()); moveOn()) {
            seen << QApplication::focusWidget();
            visit(QApplication::focusWidget());
        }
        for (QWidget *widget : QApplication::activeWindow()->findChildren<QWidget *>())
            QVERIFY2(!takesTheKeyboard(*widget) || !widget->isEnabled() || seen.contains(widget),
                     nameOf(widget));
    }

private slots:
    void textHasEnoughContrastInEveryTheme()
    {
        for (const Theme &theme : Theme::all()) {
            for (const QColor &ink :
                 {theme.text, theme.mutedText, theme.accent, theme.attack, theme.solution}) {
                for (const QColor &ground : {theme.page, theme.surface, theme.accentSoft,
                                             theme.attackSoft, theme.solutionSoft})
                    QVERIFY2(contrast(ink, ground) >= 4.5,
                             qPrintable(theme.id + ' ' + ink.name() + " on " + ground.name()));
            }
            QVERIFY(contrast(theme.onAccent, theme.accent) >= 4.5);
            QVERIFY(contrast(theme.queen, theme.darkSquare) >= 4.5
                    && contrast(theme.queen, theme.lightSquare) >= 4.5);
        }
    }

    void everythingThatTakesTheKeyboardHasANameAndADescription()
    {
        visitEverything([](QWidget &shown) {
            for (QWidget *widget : shown.findChildren<QWidget *>()) {
                if (!takesTheKeyboard(*widget))
                    continue;
                QVERIFY2(!textOf(widget, QAccessible::Name).isEmpty()
                             && !textOf(widget, QAccessible::Description).isEmpty(),
                         nameOf(widget));
            }
        });
    }

    void focusIsVisibleAtEveryTabStop()
    {
        visitEverything([](QWidget &) {
            tabRound([](QWidget *stop) {
                const QImage focused = stop->grab().toImage();
                stop->clearFocus();
                const QImage plain = stop->grab().toImage();
                stop->setFocus(Qt::TabFocusReason);
                QVERIFY2(focused != plain, nameOf(stop));
            });
        });
    }

    void tabGoesRightOrDownAndWrapsOnce()
    {
        visitEverything([](QWidget &shown) {
            QList<QRect> stops;
            QByteArray order;
            tabRound([&](QWidget *stop) {
                // A scrolling area comes before the controls in it, so only its top edge counts.
                const bool holdsOthers = qobject_cast<QScrollArea *>(stop) != nullptr;
                stops << QRect(stop->mapTo(&shown, QPoint()),
                               QSize(stop->width(), holdsOthers ? 1 : stop->height()));
                order += nameOf(stop) + ", ";
            });
            int backwards = 0;
            for (qsizetype at = 0; at < stops.size(); ++at) {
                const QRect &next = stops[(at + 1) % stops.size()];
                backwards += next.left() < stops[at].right() && next.top() < stops[at].bottom();
            }
            QVERIFY2(backwards == 1, order);
        });
    }

    void theSentenceReachesWhicheverControlHasTheKeyboard()
    {
        QAbstractButton &stepOn = button("stepOn");
        stepOn.setFocus(Qt::TabFocusReason);
        press(Qt::Key_Space);
        QCOMPARE(stepNumber(), 1);
        QVERIFY(waitFor([&] { return textOf(&stepOn, QAccessible::Description) == sentence(); }));
        press(Qt::Key_Tab);
        QCOMPARE(textOf(&stepOn, QAccessible::Description), "Go one step on");
        find<SearchTimeline>().setFocus();
        press(Qt::Key_PageDown);
        QVERIFY(waitFor([&] {
            return textOf(&find<SearchTimeline>(), QAccessible::Description) == sentence();
        }));
    }

    void noMenuUsesAMnemonicTwice()
    {
        for (const QMenu *menu : window().findChildren<QMenu *>()) {
            QSet<QKeySequence> used;
            for (const QAction *action : menu->actions()) {
                const QKeySequence key = QKeySequence::mnemonic(action->text());
                QVERIFY2(key.isEmpty() || !used.contains(key), qPrintable(action->text()));
                used << key;
            }
        }
    }

    void theManualLinksToEveryPage()
    {
        press(Qt::Key_F1);
        const QString contents = find<QTextBrowser>().toHtml();
        const QStringList pages = QDir(":/docs").entryList(QDir::Files);
        QVERIFY(pages.size() > 5);
        for (const QString &page : pages) {
            QVERIFY2(page == "README.md" || contents.contains('"' + page + '"'), qPrintable(page));
            find<QTextBrowser>().setSource(page);
            QVERIFY(find<QTextBrowser>().toPlainText().size() > 200);
        }
    }

    void theShortcutsAreListed()
    {
        choose("shortcuts");
        const QList<QTreeWidgetItem *> found =
            find<QTreeWidget>().findItems("Space", Qt::MatchExactly | Qt::MatchRecursive);
        QCOMPARE(found.size(), 1);
        QCOMPARE(found.first()->parent()->text(0), "Search");
    }
};

QTEST_MAIN(AccessibilityTest)
#include "tst_accessibility.moc"
