#include "features/marking/dialog/markingdialog.h"
#include "features/marking/dialog/markingtable.h"
#include "features/marking/dialog/markingtext.h"
#include "features/marking/feedback.h"
#include "features/marking/zipfile.h"
#include "support/program.h"
#include "support/windowtest.h"
#include "widgets/progressstrip.h"

#include "core/settings.h"
#include "features/marking/dialog/sheetdialog.h"
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFontDatabase>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QRegularExpression>
#include <QSignalSpy>
#include <QSpinBox>
#include <QToolButton>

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
        dialog.findChild<QLineEdit *>("fileNameEdit")->setText(path(name));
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
        return waitFor(
            [&] { return !session.marking().isRunning() && !session.keeper().isBusy(); });
    }

    void type(const char *field, const QString &keys) const
    {
        find<QDoubleSpinBox>(field).selectAll();
        QTest::keyClicks(&find<QDoubleSpinBox>(field), keys);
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
        QVERIFY(waitForPoints("1,–,1,–"));
        const QHeaderView &header = *table().header();
        QTest::mouseClick(header.viewport(), Qt::LeftButton, {},
                          {header.sectionPosition(1) + 20, 5});
        QCOMPARE(column(0), "bob,dee,ada,cy");
        click(button("ruleWrong"));
        QCOMPARE(column(0) + ' ' + column(2), "bob,dee,ada,cy 0,–,1,1");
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
        QVERIFY(
            contentOf(path("grades.csv"))
                .endsWith("\"dee\";;correct;;0,5;\"scan.bin\";\"\";\"<b>Late</b>\";teacher;1\r\n"));
        click(button("exportFeedback"));
        saveAs("feedback.zip");
        store(path("dee.pdf"), ZipReader(contentOf(path("feedback.zip"))).read(3));
        QVERIFY(runTool("pdftotext", {path("dee.pdf"), "-"}).contains("<b>Late</b>"));

        QVERIFY(QFile::copy(path("class.zip"), path("again.zip")));
        closeWindow();
        openWindow();
        offer("again.zip");
        QVERIFY(waitForPoints("1,0,0,0.5"));

        // A later download, with a latecomer.
        store(path("later.zip"), zipOf(m_class + decltype(m_class){{"eve/a", "3 1 4 2"}}));
        offer("later.zip");
        QVERIFY(waitFor([&] { return isOffered("continueMarks"); }));
        QVERIFY(find<QLabel>("markingUnchanged").text().startsWith("The files of 4 of 5 students"));
        click(button("continueMarks"));
        QVERIFY(waitForPoints("1,0,0,0.5,0"));
        QCOMPARE(find<MarkingDialog>().book().grades[3].ruling.comment, "<b>Late</b>");
    }

    void anEmptyAnswerCountsAsUnchangedToo()
    {
        const decltype(m_class) first{{"ada/out.txt", "2 4 1 3"}, {"bob/out.txt", ""}};
        store(path("class.zip"), zipOf(first));
        offer("class.zip");
        QVERIFY(waitFor([&] { return isOffered("demandAll"); }));
        click(button("demandAll"));
        QVERIFY(waitForPoints("0,–"));
        closeWindow();
        openWindow();
        store(path("later.zip"), zipOf(first + decltype(m_class){{"eve/a", "3 1 4 2"}}));
        offer("later.zip");
        QVERIFY(waitFor([&] { return isOffered("continueMarks"); }));
        QVERIFY(find<QLabel>("markingUnchanged").text().startsWith("The files of 2 of 3 students"));
    }

    void theGroupingIsToldBeforeAnyGradeAndCanBeChanged()
    {
        store(path("class.zip"), zipOf({{"ada/one.txt", "2 4 1 3"}, {"ada/two.txt", "3 1 4 2"}}));
        offer("class.zip");
        QVERIFY(waitFor([&] { return isOffered("demandAll"); }));
        const auto &names = find<QLabel>("markingNames");
        QVERIFY(names.text().endsWith("2 students\none.txt, two.txt"));
        QMenu &menu = *static_cast<QToolButton &>(button("markingGrouping")).menu();
        menu.setActiveAction(menu.actions().last());
        QTest::keyClick(&menu, Qt::Key_Return);
        QVERIFY(waitFor([&] { return names.text().endsWith("1 student\nada"); }));
        click(button("demandAll"));
        QVERIFY(waitForPoints("1"));
    }

    void nothingCarriesOverToOtherWork()
    {
        m_class.emplace_back("eve/", "");
        store(path("week.zip"), zipOf(m_class));
        MarkingSession session;
        QVERIFY(load(session, path("week.zip")));
        session.setAssignment({4, Demand::AllSolutions, 10});
        session.setRuling(4, {.comment = "Nothing came"});
        QVERIFY(settle(session));
        store(path("week.zip"), zipOf({{"ada/out.txt", "2 4 6 1 3 5"},
                                       {"bob/out.txt", "2 4 6 1 3 5"},
                                       m_class.takeLast()}));
        QVERIFY(load(session, path("week.zip")));
        QVERIFY(session.marks().assignment == Assignment{6} && !session.earlierMarks());
        QVERIFY(session.book().grades[2].ruling == Ruling());
    }

    void twoWindowsKeepEachOthersRulings()
    {
        store(path("class.zip"), zipOf(m_class));
        std::array<MarkingSession, 3> windows;
        QVERIFY(load(windows[0], path("class.zip")) && load(windows[1], path("class.zip")));
        windows[0].setAssignment({4, Demand::AllSolutions});
        windows[0].setRuling(1, {.comment = "First"});
        windows[1].setRuling(1, {.share = 0.5});
        windows[1].setRuling(2, {Verdict::Correct});
        QVERIFY(settle(windows[0]) && settle(windows[1]) && load(windows[2], path("class.zip")));
        const QList<Grade> &grades = windows[2].book().grades;
        QVERIFY(windows[2].hasGrades() && grades[1].ruling == Ruling({}, 0.5, "First")
                && grades[2].verdict() == Verdict::Correct);
    }

    void pointsSurviveVerdictsFollowTheFullPointsAndCanBeUndone()
    {
        openClass();
        type("fullPoints", "10\r");
        QTest::keyClick(&find<MarkingDialog>(), Qt::Key_F8);
        type("studentPoints", "25");
        QCOMPARE(column(2), "10,0,0,–");
        QVERIFY(
            find<MarkingDialog>().findChild<ProgressStrip *>()->text().startsWith("25 is more"));
        type("studentPoints", "2,0");
        QCOMPARE(column(2), "10,0,0,2");
        QVERIFY(column(1).endsWith("Graded ✎"));
        click(button("ruleWrong"));
        type("fullPoints", "5\r");
        QCOMPARE(column(2), "5,0,0,1");
        for (const char *points : {"10,0,0,2", "10,0,0,2", "10,0,0,–"}) {
            click(button("undoMark"));
            QCOMPARE(column(2), points);
        }
        click(button("redoMark"));
        QCOMPARE(column(2), "10,0,0,2");
    }

    void oneDecisionSettlesAKindOfLine()
    {
        store(path("class.zip"),
              zipOf({{"a", "2 4 1 3\nDepth: 17"},
                     {"b", "3 1 4 2\nDepth: 9"},
                     {"c", QByteArray("Searching\n").repeated(6000) + "3 1 4 2\nTotal: 3"}}));
        offer("class.zip");
        QVERIFY(waitFor([&] { return isOffered("demandAny"); }));
        click(button("demandAny"));
        QVERIFY(waitForPoints("–,–,–"));
        QTest::keyClick(&table(), Qt::Key_End);
        auto &text = find<MarkingText>();
        QVERIFY(waitFor([&] { return text.toPlainText().endsWith("Total: 3"); }));
        QVERIFY(text.cursorForPosition(text.viewport()->rect().bottomLeft()).blockNumber() + 1
                == text.blockCount());

        click(button("showKinds"));
        auto &kinds = find<QTreeWidget>("markingKinds");
        QCOMPARE(kinds.topLevelItem(0)->text(0) + ", " + kinds.topLevelItem(0)->text(1),
                 "Depth: 9, 2");
        QTest::keyClick(&kinds, Qt::Key_A);
        QTest::keyClick(&kinds, Qt::Key_R);
        click(button("leaveKinds"));
        QVERIFY(waitForPoints("1,1,0"));
    }

    void marksThatCannotBeSavedAreHeldUntilTheyCan()
    {
        const QString folder = folderOfSettings() + "/marks";
        QVERIFY(QDir().mkpath(folderOfSettings()));
        store(folder, "A file is in the folder's way.");
        openClass();
        QTest::keyClicks(&find<QPlainTextEdit>("studentComment"), "Held");
        const auto &trouble = find<QLabel>("markingTrouble");
        QVERIFY(waitFor([&] { return trouble.isVisible(); }));
        QCOMPARE(QApplication::activeModalWidget(), &find<MarkingDialog>());
        find<MarkingDialog>().reject();
        QVERIFY(!window().close() && answer("Cancel").contains("could not be saved"));
        QVERIFY(QFile::remove(folder) && waitFor([&] { return trouble.isHidden(); }));
        QVERIFY(
            contentOf(QDir(folder).entryInfoList({"*.json"}).first().filePath()).contains("Held"));
    }

    void theDownloadedSheetIsFilledIn()
    {
        store(path("class.zip"), zipOf({{"Ada_11_assignsubmission_file/a", "2 4 1 3"}}));
        offer("class.zip");
        QVERIFY(waitFor([&] { return isOffered("demandAny"); }));
        click(button("demandAny"));
        QVERIFY(waitForPoints("1"));
        QTest::keyClicks(&find<QPlainTextEdit>("studentComment"), "=a<b");
        const QString sheet =
            "ID,Name,Bewertung,Bestwertung,Feedback\nTeilnehmer/in11,Ada,%1,\"10,00\",%2\n";
        store(path("sheet.csv"), sheet.arg("", "").toUtf8());
        choose("fillSheet");
        find<QFileDialog>().selectFile(path("sheet.csv"));
        static_cast<QDialog &>(find<QFileDialog>()).accept();
        QVERIFY(waitFor([&] {
            return window().findChild<SheetDialog *>() != nullptr
                   && window().findChild<QFileDialog *>() == nullptr;
        }));
        find<QComboBox>("sheetGrade").setCurrentText("Bewertung");
        find<QComboBox>("sheetComment").setCurrentText("Feedback");
        QVERIFY(find<QPlainTextEdit>("sheetOutcome").toPlainText().contains("maximum, 10,"));
        QTest::keyClick(&find<SheetDialog>(), Qt::Key_Return);
        saveAs("filled.csv");
        QCOMPARE(contentOf(path("filled.csv")), sheet.arg("10", "\" =a&lt;b\"").toUtf8());
        QCOMPARE(column(2), "10");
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
            session.takeEarlierMarks();
            session.setAssignment({4, Demand::AnySolutions});
            if (students == 4)
                session.setRuling(2, {.comment = "Kept"});
            if (students == 3)
                QCOMPARE(session.book().grades[2].ruling.comment, "Kept");
        }
    }

    void thePuzzleAndOrderComeBackAndADamagedCopyIsKept()
    {
        store(path("puzzle.zip"), zipOf(m_class));
        Puzzle puzzle(4);
        puzzle.setGiven({0, 1});
        puzzle.setBlocked({2, 2});
        for (const bool isFirstTime : {true, false}) {
            MarkingSession session;
            QVERIFY(load(session, path("puzzle.zip")));
            if (isFirstTime)
                session.setAssignment({4, Demand::AllSolutions, 1, puzzle, Fill::Columns});
            QVERIFY(settle(session)
                    && session.book().rules
                           == MarkingRules({puzzle, Fill::Columns, Demand::AllSolutions}));
        }
        const QString place =
            QDir(folderOfSettings() + "/marks").entryInfoList({"*.json"}).first().filePath();
        store(place, "{");
        MarkingSession session;
        const QSignalSpy warnings(&session, &MarkingSession::failed);
        QVERIFY(load(session, path("puzzle.zip")));
        QVERIFY(warnings.first().first().toString().contains("was not loaded"));
        QCOMPARE(contentOf(place + ".old"), "{");
    }

    void cancellingPutsTheChoicesBack()
    {
        store(path("cancel.zip"), zipOf(m_class));
        MarkingSession session;
        QVERIFY(load(session, path("cancel.zip")));
        const Assignment first{4, Demand::AllSolutions};
        session.setAssignment(first);
        QVERIFY(settle(session));
        session.setAssignment({5, Demand::Number});
        session.cancel();
        QVERIFY(session.marks().assignment == first && session.book().rules.puzzle == Puzzle(4));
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
        QVERIFY(answer("Save anyway").startsWith("1 student still needs a look"));
        auto &dialog = find<QFileDialog>();
        dialog.findChild<QLineEdit *>("fileNameEdit")->setText(path("turns.zip"));
        static_cast<QDialog &>(dialog).accept();
        const auto &strip = *find<MarkingDialog>().findChild<ProgressStrip *>();
        bool wasOffered = false;
        QVERIFY(waitFor([&] {
            wasOffered =
                wasOffered || (strip.isShowingProgress() && button("exportMarks").isEnabled());
            return strip.text().startsWith("Saved");
        }));
        QVERIFY(!wasOffered && button("exportMarks").isEnabled());
    }

    void quittingAsksAboutARunningSave()
    {
        openClass();
        click(button("exportFeedback"));
        answer("Save anyway");
        auto &dialog = find<QFileDialog>();
        dialog.findChild<QLineEdit *>("fileNameEdit")->setText(path("late.zip"));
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
        dialog.findChild<QLineEdit *>("fileNameEdit")->setText(path("class/ada/out.zip"));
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

    void aPartOfThePointsKeepsItsExplanation()
    {
        for (const double share : {0.75, 1.0}) {
            const Grade grade{.student = "Ada",
                              .feedbackName = "a.pdf",
                              .marking = {.problems = {"Two queens attack."}},
                              .ruling = {.share = share}};
            writeFeedback({.grades = {grade}}, path("graded.zip"), {});
            store(path("a.pdf"), ZipReader(contentOf(path("graded.zip"))).read(0));
            QCOMPARE(runTool("pdftotext", {path("a.pdf"), "-"}).contains("Two queens attack."),
                     share < 1);
            QCOMPARE(grade.findings().contains("Two queens attack."), share < 1);
        }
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
