#include "controls/progressstrip.h"
#include "export/feedback.h"
#include "homework/markingdialog.h"
#include "homework/markingtable.h"
#include "homework/markingtext.h"
#include "marking/zipfile.h"
#include "support/program.h"
#include "support/windowtest.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFontDatabase>
#include <QHeaderView>
#include <QLabel>
#include <QMimeData>
#include <QRegularExpression>
#include <QSpinBox>

using namespace nqueens;
using namespace nqueens::test;

class MarkingDialogTest final : public WindowTest
{
    Q_OBJECT

    QList<std::pair<QString, QByteArray>> m_class{{"ada/out.txt", "2 4 1 3\n3 1 4 2\n"},
                                                  {"bob/out.txt", "My boards:\n2 4 1 3\n1 3 4 2\n"},
                                                  {"cy/out.txt", "2 4 1 3\n"},
                                                  {"dee/scan.bin", "%PDF-1.4"}};

    MarkingTable &table() const { return find<MarkingTable>(); }

    // Unlike button(), it may still be hidden.
    bool isOffered(const QString &action) const
    {
        return qobject_cast<QWidget *>(find<QAction>(action).parent())->isVisible();
    }

    QString column(int column) const
    {
        QStringList cells;
        for (int row = 0; row < table().topLevelItemCount(); ++row)
            cells << table().topLevelItem(row)->text(column);
        return cells.join(',');
    }

    [[nodiscard]] bool waitForPoints(const QString &points) const
    {
        return waitFor([&] {
            return table().isVisible() && column(2) == points
                   && button("exportFeedback").isEnabled();
        });
    }

    void offer(const QString &name)
    {
        choose("mark");
        QMimeData offered;
        offered.setUrls({QUrl::fromLocalFile(path(name))});
        find<MarkingDialog>().add(offered);
    }

    void openClass()
    {
        store(path("class.zip"), zipOf(m_class));
        offer("class.zip");
        QVERIFY(waitFor([&] { return isOffered("demandAll"); }));
        QVERIFY(!table().isVisible() && !button("exportMarks").isEnabled());
        click(button("demandAll"));
        QVERIFY(waitForPoints("1,0,0,–"));
    }

    void saveAs(const QString &name)
    {
        auto &dialog = find<QFileDialog>();
        dialog.selectFile(path(name));
        static_cast<QDialog &>(dialog).accept();
        QVERIFY(waitFor([&] {
            return find<MarkingDialog>().findChild<ProgressStrip *>()->text().endsWith(name);
        }));
        QVERIFY(waitFor([&] { return window().findChild<QFileDialog *>() == nullptr; }));
    }

    [[nodiscard]] static bool load(MarkingSession &session, const QString &path)
    {
        session.open({{path}});
        return settle(session);
    }

    [[nodiscard]] static bool settle(MarkingSession &session)
    {
        return waitFor([&] { return !session.marking().isRunning(); });
    }

private slots:
    void aZipIsMarkedOnceTheTaskIsChosen()
    {
        openClass();
        QCOMPARE(find<QSpinBox>("markingSize").value(), 4);
        QCOMPARE(column(1), "✓ Correct,✗ Wrong,✗ Wrong,? Needs a look");
        QVERIFY(find<QLabel>("markingMistakes")
                    .text()
                    .simplified()
                    .endsWith("Stopped at the first: 1"));
        QCOMPARE(find<MarkingDialog>().focusWidget(), &table());

        QTest::keyClick(&table(), Qt::Key_Down);
        QVERIFY(find<QLabel>("markingAdvice").text().startsWith("Line 3: The queens at"));
        auto &text = find<MarkingText>();
        QVERIFY(waitFor([&] { return text.toPlainText().startsWith("My boards:"); }));
        QVERIFY(text.markOf(1) == LineMark::None && text.markOf(2) == LineMark::Right
                && text.markOf(3) == LineMark::Wrong);

        QTest::keyClick(&find<QComboBox>("markingTask"), Qt::Key_Down);
        QVERIFY(waitForPoints("1,0,1,–"));
        const QHeaderView &header = *table().header();
        QTest::mouseClick(header.viewport(), Qt::LeftButton, {},
                          {header.sectionPosition(1) + 20, 5});
        QCOMPARE(column(0), "dee,bob,ada,cy");
    }

    void aZipDroppedOnTheWindowIsMarked()
    {
        store(path("class.zip"), zipOf(m_class));
        drop(path("class.zip"));
        QVERIFY(waitFor([&] { return isOffered("demandAll"); }));
    }

    void aDocumentOpensAsWhatItIs()
    {
        openClass();
        QTest::keyClick(&table(), Qt::Key_End);
        QVERIFY(waitFor([&] { return isOffered("openDocument"); }));
        click(button("openDocument"));
        QVERIFY(waitFor([&] { return !openedUrls().isEmpty(); }));
        QVERIFY(openedUrls().first().path().endsWith(".pdf"));
        QCOMPARE(contentOf(openedUrls().first().toLocalFile()), "%PDF-1.4");
    }

    void theTeachersWorkIsExportedAndComesBack()
    {
        openClass();
        QTest::keyClick(&table(), Qt::Key_End);
        click(button("ruleCorrect"));
        QCOMPARE(column(2), "1,0,0,1");
        find<QDoubleSpinBox>("studentPoints").selectAll();
        QTest::keyClicks(&find<QDoubleSpinBox>("studentPoints"), "0.5");
        QTest::keyClicks(&find<QPlainTextEdit>("studentComment"), "<b>Late</b>");

        choose("sheetSemicolons");
        saveAs("grades.csv");
        QVERIFY(find<MarkingDialog>().findChild<ProgressStrip *>()->text().startsWith("Saved"));
        QVERIFY(contentOf(path("grades.csv"))
                    .endsWith("\"dee\";;correct;;0,5;\"scan.bin\";\"\";\"<b>Late</b>\"\r\n"));
        click(button("exportFeedback"));
        saveAs("feedback.zip");
        store(path("dee.pdf"), ZipReader(contentOf(path("feedback.zip"))).read(3));
        QVERIFY(runTool("pdftotext", {path("dee.pdf"), "-"}).contains("<b>Late</b>"));

        // The same download under another name, and then one with a latecomer under the old name.
        QVERIFY(QFile::copy(path("class.zip"), path("again.zip")));
        store(path("class.zip"), zipOf(m_class + decltype(m_class){{"eve/a", "3 1 4 2"}}));
        for (const auto &[name, points] :
             {std::pair("again.zip", "1,0,0,0.5"), std::pair("class.zip", "1,0,0,0.5,0")}) {
            closeWindow();
            openWindow();
            offer(name);
            QVERIFY(waitForPoints(points));
            QCOMPARE(find<MarkingDialog>().book().grades[3].ruling.comment, "<b>Late</b>");
        }
    }

    void pastedTextJoinsTheClassAndFollowsTheConvention()
    {
        openClass();
        auto &dialog = find<MarkingDialog>();
        QGuiApplication::clipboard()->setText("[0, 0, 1, 3]\n[1, 3, 0, 2]");
        click(button("markPasted"));
        QVERIFY(waitFor([&] { return dialog.book().grades.size() == 5; }));
        QTest::keyClick(&table(), Qt::Key_End);
        QVERIFY(find<QLabel>("markingAdvice").text().endsWith("mark only the last board."));
        dialog.reject();
        choose("byColumns");
        choose("mark");
        QVERIFY(waitFor(
            [&] { return dialog.book().grades[0].marking.reading.contains("each column's row"); }));
    }

    void rulingsOutlastTheAbsenceOfTheirStudent()
    {
        for (const int students : {4, 2, 3}) {
            store(path("absent.zip"), zipOf(m_class.first(students)));
            MarkingSession session;
            QVERIFY(load(session, path("absent.zip")));
            session.setAssignment({4, Demand::AnySolutions});
            if (students == 4)
                session.setRuling(2, {.comment = "Kept"});
            if (students == 3)
                QCOMPARE(session.book().grades[2].ruling.comment, "Kept");
        }
    }

    void thePuzzleAndOrderComeBackFromTheGoodCopy()
    {
        store(path("puzzle.zip"), zipOf(m_class));
        Puzzle puzzle(4);
        puzzle.setGiven({0, 1});
        puzzle.setBlocked({2, 2});
        QStringList places;
        {
            MarkingSession session;
            session.setBoard(puzzle, Fill::Columns);
            QVERIFY(load(session, path("puzzle.zip")));
            session.setAssignment({4, Demand::AllSolutions, true});
            QVERIFY(settle(session));
            places = SavedMarks::placesFor(session.sources(), session.book().grades);
        }
        store(places.first(), "{");
        MarkingSession session;
        QString warning;
        connect(&session, &MarkingSession::failed, [&](const QString &text) { warning = text; });
        QVERIFY(load(session, path("puzzle.zip")));
        QVERIFY(session.book().rules
                == MarkingRules({puzzle, Fill::Columns, Demand::AllSolutions}));
        QVERIFY(warning.endsWith("The other copy was loaded."));
        QCOMPARE(contentOf(places.first() + ".old"), "{");
    }

    void cancellingTheSecondPassLeavesTheQuestionOpen()
    {
        store(path("cancel.zip"), zipOf({{"fay/a", "2 4 1 3"}, {"gus/a", "3 1 4 2"}}));
        MarkingSession session;
        connect(&session, &MarkingSession::marked, &session, &MarkingSession::cancel,
                Qt::SingleShotConnection);
        QVERIFY(load(session, path("cancel.zip")));
        QCOMPARE(session.book().grades.size(), 2);
        QVERIFY(session.assignment() == Assignment());
    }

    void aChangedDownloadNeverShowsAnotherStudentsText()
    {
        openClass();
        store(path("class.zip"),
              zipOf(m_class.mid(1, 1) + decltype(m_class){{"cy/out.txt", "New"}}));
        for (const char *text : {"My boards:", "have changed"}) {
            QTest::keyClick(&table(), Qt::Key_Down);
            QVERIFY(waitFor([&] {
                return (find<MarkingText>().toPlainText() + find<MarkingText>().placeholderText())
                    .contains(text);
            }));
        }
    }

    void savingTakesTurnsAndTellsWhoNeedsALook()
    {
        openClass();
        click(button("exportFeedback"));
        auto &dialog = find<QFileDialog>();
        dialog.selectFile(path("turns.zip"));
        static_cast<QDialog &>(dialog).accept();
        const auto &strip = *find<MarkingDialog>().findChild<ProgressStrip *>();
        bool wasOffered = false;
        QVERIFY(waitFor([&] {
            wasOffered =
                wasOffered || (strip.isShowingProgress() && button("exportMarks").isEnabled());
            return strip.text().startsWith("1 student still needs a look. Saved");
        }));
        QVERIFY(!wasOffered && button("exportMarks").isEnabled());
    }

    void quittingAsksAboutARunningSave()
    {
        openClass();
        click(button("exportFeedback"));
        auto &dialog = find<QFileDialog>();
        dialog.selectFile(path("late.zip"));
        // The window is asked as soon as the save has begun, before its end can be heard of.
        std::optional<bool> hasClosed;
        connect(
            &dialog, &QFileDialog::fileSelected, this, [&] { hasClosed = window().close(); },
            Qt::QueuedConnection);
        static_cast<QDialog &>(dialog).accept();
        QVERIFY(waitFor([&] { return hasClosed.has_value(); }));
        QVERIFY(hasClosed == false && answer("Cancel").contains("still running"));
        QVERIFY(waitFor([&] { return QFile::exists(path("late.zip")); }));
    }

    void aStudentsFileIsNeverSavedOver()
    {
        QVERIFY(QDir().mkpath(path("class/ada")));
        store(path("class/ada/out.zip"), zipOf({{"out.txt", "2 4 1 3\n"}}));
        const QByteArray work = contentOf(path("class/ada/out.zip"));
        offer("class");
        QVERIFY(waitFor([&] { return isOffered("demandAll"); }));
        click(button("demandAll"));
        QVERIFY(waitForPoints("0"));
        click(button("exportFeedback"));
        auto &dialog = find<QFileDialog>();
        dialog.selectFile(path("class/ada/out.zip"));
        static_cast<QDialog &>(dialog).accept();
        answer("Replace");
        QVERIFY(answer("OK").contains("the work of the class"));
        QCOMPARE(contentOf(path("class/ada/out.zip")), work);
    }

    void pointsBeingTypedSurviveTheDialogsEnd()
    {
        openClass();
        auto &points = find<QDoubleSpinBox>("fullPoints");
        points.setFocus();
        points.selectAll();
        QTest::keyClicks(&points, "7");
        closeWindow();
        openWindow();
        offer("class.zip");
        QVERIFY(waitForPoints("7,0,0,–"));
    }

    void namesakesAreToldApart()
    {
        openClass();
        table().setBook({.grades = {{"Al", "12"}, {"Al", "34"}, {"Bo"}, {"Bo"}, {"Cy", "5"}}});
        QCOMPARE(column(0), "Al (12),Al (34),Bo (1),Bo (2),Cy");
    }

    void arabicLettersAreJoinedInTheFeedback()
    {
        if (QFontDatabase::families(QFontDatabase::Arabic).isEmpty())
            QSKIP("No font has Arabic letters.");
        const auto widthOf = [&](const QString &name) {
            writeFeedback({.grades = {{name, {}, "a.pdf"}}}, path("arabic.zip"), {});
            store(path("a.pdf"), ZipReader(contentOf(path("arabic.zip"))).read(0));
            const auto word = QRegularExpression(R"re(xMin="([\d.]+)" \S+ xMax="([\d.]+)")re")
                                  .match(runTool("pdftotext", {"-bbox", path("a.pdf"), "-"}));
            return word.captured(2).toDouble() - word.captured(1).toDouble();
        };
        // Joined, this letter is far narrower than alone.
        QVERIFY(widthOf("ببببب") < 4 * widthOf("ب"));
    }

    void aBrokenZipLeavesTheTableAsItWas()
    {
        openClass();
        store(path("broken.zip"), zipOf(m_class).left(100));
        offer("broken.zip");
        QVERIFY(waitFor([] { return QApplication::activeModalWidget()->inherits("QMessageBox"); }));
        QVERIFY(answer("OK").contains("The zip cannot be read"));
        QVERIFY(waitForPoints("1,0,0,–"));
    }
};

QTEST_MAIN(MarkingDialogTest)
#include "tst_markingdialog.moc"
