#include "support/windowtest.h"

#include <QAccessible>
#include <QDir>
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

    void everythingThatTakesTheKeyboardHasAName()
    {
        for (const char *dialog : {"mark", "worksheets", "export", "goTo"})
            choose(dialog);
        for (QWidget *widget : window().findChildren<QWidget *>()) {
            if (!(widget->focusPolicy() & Qt::TabFocus) || widget->focusProxy() != nullptr
                || widget->window()->windowType() == Qt::Popup)
                continue;
            QVERIFY2(
                !QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty(),
                qPrintable(widget->metaObject()->className() + (' ' + widget->objectName())));
        }
    }

    void theManualLinksToEveryPage()
    {
        press(Qt::Key_F1);
        const QString contents = find<QTextBrowser>().toHtml();
        const QStringList pages = QDir(":/docs").entryList();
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
        QCOMPARE(find<QTreeWidget>().findItems("Space", Qt::MatchExactly).size(), 1);
    }
};

QTEST_MAIN(AccessibilityTest)
#include "tst_accessibility.moc"
