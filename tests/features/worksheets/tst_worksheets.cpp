#include "backtracking/methodsetting.h"
#include "core/settings.h"
#include "features/marking/handedfile.h"
#include "support/program.h"
#include "support/windowtest.h"
#include "widgets/picturebox.h"
#include "widgets/progressstrip.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QSpinBox>

using namespace nqueens;
using namespace nqueens::test;

class WorksheetsTest final : public WindowTest
{
    Q_OBJECT

    Outcome make(const QString &options, const QStringList &more = {}) const
    {
        return runProgram(("worksheet " + options).split(' ') + more
                          + QStringList{"-o", path("w.pdf"), "--key", path("k.pdf")});
    }

    QString textOf(const QString &name) const
    {
        return runTool("pdftotext", {"-layout", path(name), "-"});
    }

    // Empty unless every page has it.
    QString codeOf(const QString &name) const
    {
        const QString text = textOf(name);
        const QString code = QRegularExpression(R"(\b([A-Z]\d){3}\b)").match(text).captured();
        const QStringList pages = text.split('\f', Qt::SkipEmptyParts);
        return pages.filter(code) == pages ? code : QString();
    }

    // A dialog that was closed may not have been deleted yet.
    template <typename Widget>
    static Widget &inDialog(const QString &name)
    {
        return *QApplication::activeModalWidget()->findChild<Widget *>(name);
    }

    static QComboBox &methodBox() { return inDialog<QComboBox>("worksheetMethod"); }

    [[nodiscard]] bool saveAs(const QString &name) const
    {
        inDialog<QLineEdit>("file").selectAll();
        QTest::keyClicks(&inDialog<QLineEdit>("file"), path(name));
        click(inDialog<QPushButton>("saveWorksheets"));
        return waitFor(
            [&] { return find<ProgressStrip>("exportStrip").text().contains(name + "-key.pdf"); });
    }

private slots:
    void theCommandWritesSheetsAndASeparateKey()
    {
        const QStringList files{"-o", path("w.pdf"), "--key", path("k.pdf")};
        QCOMPARE(runProgram(QStringList{"worksheet", "6", "--kind", "trace", "--copies", "3",
                                        "--base", "0"}
                            + files)
                     .status,
                 0);
        const QString sheets = runTool("pdftotext", {"-layout", path("w.pdf"), "-"});
        const QString key = runTool("pdftotext", {"-layout", path("k.pdf"), "-"});
        QVERIFY(sheets.contains("Variant 3") && sheets.contains("Name:")
                && sheets.simplified().contains("count from 0"));
        QVERIFY(key.contains("Variant 3") && key.count("backtrack") >= 3);
        // Only the worked example's row is filled in.
        QCOMPARE(sheets.count(QRegularExpression(R"(\d +backtrack +row)")), 3);

        const Outcome tooMany = runProgram(
            QStringList{"worksheet", "4", "--kind", "complete", "--copies", "30"} + files);
        QCOMPARE(tooMany.status, 2);
        QVERIFY2(tooMany.error.contains("only 8 variants"), qPrintable(tooMany.error));
    }

    void theDialogPreviewsAndSaves()
    {
        choose("worksheets");
        QVERIFY(waitFor([&] { return !find<PictureBox>().picture().isNull(); }));
        QVERIFY(find<PictureBox>().picture().allGray());
        find<QLineEdit>("file").selectAll();
        QTest::keyClicks(&find<QLineEdit>("file"), path("week3.1"));
        click(find<QPushButton>("saveWorksheets"));
        QVERIFY(
            waitFor([&] { return find<ProgressStrip>("exportStrip").text().startsWith("Saved"); }));
        QVERIFY(contentOf(path("week3.1.pdf")).startsWith("%PDF")
                && contentOf(path("week3.1-key.pdf")).startsWith("%PDF"));
        click(button("openResult"));
        QCOMPARE(openedUrls(), {QUrl::fromLocalFile(path("week3.1.pdf"))});
    }

    void theDialogPrintsWhatItPreviews()
    {
        choose("worksheets");
        click(find<QCheckBox>("showsKey"));
        click(find<QPushButton>("printWorksheets"));
        printInto(path("printed.pdf"));
        QCOMPARE(runTool("pdftotext", {path("printed.pdf"), "-"}).count("Variant"), 4);
        QVERIFY(textOf("printed.pdf").contains("Answer key"));
        QVERIFY(QApplication::activeModalWidget() == nullptr);
    }

    void everyPageOfSheetsAndKeyHasTheirCode()
    {
        // So many lines push the table on to a second page.
        const QStringList instructions{"--instructions", QString("Think.\n").repeated(12)};
        QCOMPARE(make("12 --kind trace,strike --rejected --method columns --copies 9", instructions)
                     .error,
                 "");
        QVERIFY(textOf("w.pdf").count('\f') > 18 && textOf("k.pdf").count('\f') > 1);
        QVERIFY(!codeOf("w.pdf").isEmpty());
        QCOMPARE(codeOf("k.pdf"), codeOf("w.pdf"));
    }

    void theCodeFollowsTheAnswersAndNotTheHeading()
    {
        const auto codeWith = [&](const QString &options) {
            return make("6 --kind trace " + options).status == 0 ? codeOf("k.pdf") : QString();
        };
        const QString code = codeWith("--seed 1");
        QCOMPARE(codeWith("--title Algorithms --points 5 --language de"), code);
        for (const char *options : {"--method fewest", "--by columns", "--base 0", "--chess"})
            QVERIFY2(!QStringList({code, {}}).contains(codeWith(options)), options);
    }

    void aKeySavedAfterARestartFitsTheSheets()
    {
        chooseMethod(playback(), {Prune::Forward, Pick::Fewest});
        choose("worksheets");
        QVERIFY(saveAs("first"));
        closeWindow();
        openWindow();
        QVERIFY(playback().search()->method().isPlain());
        choose("worksheets");
        QCOMPARE(methodBox().currentText(), "Fewest squares first");
        const QString code = codeOf("first.pdf");
        QVERIFY(!code.isEmpty());
        QVERIFY(waitFor([&] { return inDialog<QLabel>("summary").text().contains(code); }));
        QVERIFY(saveAs("second"));
        QCOMPARE(textOf("second-key.pdf"), textOf("first-key.pdf"));
    }

    void theDialogsMethodStaysUntilTheWindowGetsAnother()
    {
        const auto reopen = [&] {
            QTest::keyClick(QApplication::activeModalWidget(), Qt::Key_Escape);
            choose("worksheets");
        };
        chooseMethod(playback(), {Prune::Forward});
        choose("worksheets");
        QVERIFY(!inDialog<QCheckBox>("listsRejects").isEnabled());
        QTest::keyClick(&methodBox(), Qt::Key_Up);
        QVERIFY(inDialog<QCheckBox>("listsRejects").isEnabled());
        reopen();
        QCOMPARE(methodBox().currentText(), "Unused columns");
        chooseMethod(playback(), {Prune::Arc, Pick::Top, Order::Middle});
        reopen();
        QCOMPARE(methodBox().currentText(), "Arc consistency, from the middle");
        chooseMethod(playback(), {});
        reopen();
        QCOMPARE(methodBox().currentText(), "Arc consistency, from the middle");
    }

    // It stored skipsRejects as false for everyone who never touched the box.
    void theChoicesThatAnEarlierReleaseStoredStillLoad()
    {
        writeSettings("worksheets", {{"traceKind", "true"},
                                     {"treeKind", "true"},
                                     {"skipsRejects", "false"},
                                     {"copies", "3"},
                                     {"seed", "77"},
                                     {"course", "Algorithms"},
                                     {"size", "7"},
                                     {"boardSize", playback().puzzle().size()}});
        choose("worksheets");
        QVERIFY(saveAs("old"));
        QCOMPARE(make("7 --kind trace,tree --copies 3 --seed 77 --title Algorithms").status, 0);
        QCOMPARE(textOf("old-key.pdf").simplified(), textOf("k.pdf").simplified());
    }

    void aSheetExplainsEveryEventOfItsKey()
    {
        for (const NamedMethod &named : namedMethods) {
            const QString method = QString::fromUtf8(named.key);
            QCOMPARE(
                make("5 --kind trace --rejected --copies 20 --repeat --method " + method).error,
                "");
            const QString sheet =
                runTool("pdftotext", {"-raw", "-l", "1", path("w.pdf"), "-"}).simplified();
            for (const QString event : {"reject", "place", "solution", "backtrack", "remove"})
                QCOMPARE(sheet.contains(event + " (the") || sheet.contains(event + " (no"),
                         textOf("k.pdf").contains(event));
            QVERIFY(sheet.contains("after a solution too, the search removes the latest queen"));
            // Only the order tells which queen is the latest once that one is lifted.
            QCOMPARE(sheet.contains("were filled in this order"),
                     named.method.pick == Pick::Fewest);
        }
    }

    void differentAnswersAreAllUsed()
    {
        QCOMPARE(make("6 --kind complete --copies 4").status, 0);
        for (const QByteArray &solution : runProgram("solve 6").out.trimmed().split('\n'))
            QVERIFY2(textOf("k.pdf").remove(' ').contains(QString(solution).remove(' ')), solution);
    }

    void mixedSheetsCarryTheTeachersWordsAndTheKeyIsCompact()
    {
        QCOMPARE(make("8 --kind trace,tree,complete --copies 6 --points 5",
                      {"--title", "CS <b>101</b> & %1", "--date", "3 March", "--instructions",
                       "Work alone."})
                     .error,
                 "");
        const QString sheets = textOf("w.pdf");
        QCOMPARE(sheets.count('\f'), 18);
        for (const char *text : {"CS <b>101</b> & %1", "3 March", "/ 5 points"})
            QCOMPARE(sheets.count(text), 18);
        for (const char *text :
             {"Work alone.", "Trace the search", "Example: a backtrack", "Complete the board"})
            QCOMPARE(sheets.count(text), 6);
        QCOMPARE(textOf("k.pdf").count("Variant 6"), 3);
        QVERIFY(textOf("k.pdf").count('\f') <= 3);
    }

    void aTraceHasRejectsOnlyOnRequest()
    {
        for (const char *options : {"6 --kind trace", "6 --kind trace --no-rejected"}) {
            QCOMPARE(make(options).status, 0);
            QVERIFY(textOf("k.pdf").contains("backtrack") && !textOf("k.pdf").contains("reject"));
            QVERIFY(!textOf("w.pdf").contains("reject"));
        }
        QCOMPARE(make("6 --kind trace --rejected").status, 0);
        QVERIFY(textOf("k.pdf").contains("reject"));
    }

    void tooFewVariantsCanBeRepeated()
    {
        QVERIFY(make("4 --kind complete --copies 20").error.contains("--repeat"));
        QCOMPARE(make("4 --kind complete --copies 20 --repeat").status, 0);
        QCOMPARE(textOf("w.pdf").count('\f'), 20);
        QCOMPARE(textOf("w.pdf").count("Variant 1,"), 3);
        QCOMPARE(textOf("k.pdf").count("Variant"), 8);
    }

    void badOptionsAreNamed()
    {
        QVERIFY(make("6 --kind trace,maze").error.contains("'maze'"));
        QVERIFY(make("6 --kind tree,tree").error.contains("twice"));
        QVERIFY(make("6 --kind tree --no-rejected").error.contains("--kind trace"));
        QVERIFY(make("6 --kind tree --rejected").error.contains("--kind trace"));
        QVERIFY(make("6 --kind trace --rejected --no-rejected").error.contains("not both"));
        QVERIFY(make("6 --kind complete --different-answers").error.contains("different-answers"));
        QVERIFY(make("6 --kind tree --instructions " + QString(1001, 'x')).error.contains("1,000"));
        QVERIFY(!QFile::exists(path("w.pdf")));
    }

    void theDialogOffersToRepeatAndKeepsItsChoices()
    {
        setSize(4);
        choose("worksheets");
        click(find<QCheckBox>("treeKind"));
        QTest::keyClicks(&find<QLineEdit>("course"), "Algorithms, week 3");
        find<QSpinBox>("copies").setValue(30);
        QVERIFY(waitFor([&] { return find<QCheckBox>("repeats").isVisible(); }));
        QVERIFY(!find<QPushButton>("saveWorksheets").isEnabled());
        QTest::keyClick(&find<QCheckBox>("repeats"), Qt::Key_Space);
        find<QLineEdit>("file").selectAll();
        QTest::keyClicks(&find<QLineEdit>("file"), path("w"));
        click(find<QPushButton>("saveWorksheets"));
        QVERIFY(
            waitFor([&] { return find<ProgressStrip>("exportStrip").text().startsWith("Saved"); }));
        QCOMPARE(textOf("w.pdf").count("Algorithms, week 3"), 60);

        choose("worksheets");
        const QWidget &again = *QApplication::activeModalWidget();
        QCOMPARE(again.findChild<QLineEdit *>("course")->text(), "Algorithms, week 3");
        QVERIFY(again.findChild<QCheckBox *>("treeKind")->isChecked());
    }
};

QTEST_MAIN(WorksheetsTest)
#include "tst_worksheets.moc"
