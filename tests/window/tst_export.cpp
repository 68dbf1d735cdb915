#include "core/failure.h"
#include "core/outputset.h"
#include "features/solutions/solutionspage.h"
#include "output/export.h"
#include "support/program.h"
#include "support/windowtest.h"
#include "widgets/boardview.h"
#include "widgets/exportdialog.h"
#include "widgets/exporter.h"
#include "widgets/picturebox.h"
#include "widgets/progressstrip.h"

#include "backtracking/solutionsdocument.h"
#include "features/marking/handedfile.h"
#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QPrinter>
#include <QPushButton>
#include <QSpinBox>

using namespace nqueens;
using namespace nqueens::test;

class ExportTest final : public WindowTest
{
    Q_OBJECT

    ExportDialog *m_dialog = nullptr;

    template <typename Widget>
    Widget &field(const char *name = nullptr) const
    {
        return *m_dialog->findChild<Widget *>(name);
    }

    void openDialog()
    {
        QVERIFY(waitUntilIndexed());
        refocus();
        press(Qt::Key_E, Qt::ControlModifier);
        m_dialog = qobject_cast<ExportDialog *>(QApplication::activeModalWidget());
        QVERIFY(m_dialog != nullptr);
    }

    void pick(const char *box, const QString &start) const
    {
        const int found = field<QComboBox>(box).findText(start, Qt::MatchStartsWith);
        QVERIFY2(found >= 0, qPrintable(start));
        field<QComboBox>(box).setCurrentIndex(found);
    }

    void fill(const char *name, const QString &text) const
    {
        field<QLineEdit>(name).selectAll();
        QTest::keyClicks(&field<QLineEdit>(name), text);
    }

    QString summary() const
    {
        const QLabel &label = field<QLabel>("summary");
        return waitFor([&] { return !label.text().contains("preview"); }) ? label.text()
                                                                          : QString();
    }

    void exportTo(const QString &name) const
    {
        fill("file", path(name));
        click(field<QPushButton>("export"));
    }

    bool isSaved() const
    {
        return waitFor(
            [&] { return find<ProgressStrip>("exportStrip").text().startsWith("Saved"); });
    }

private slots:
    void theWindowAndTheCommandWriteTheSame()
    {
        openDialog();
        pick("source", "All solutions");
        pick("format", "CSV");
        QCOMPARE(summary(), "92 solutions, about 1.8 kB.");
        exportTo("all");
        QVERIFY(isSaved());
        QCOMPARE(contentOf(path("all.csv")), runProgram("solve 8 --format csv").out);
    }

    void everySourceOfEveryPageHasAPreviewInEachFormat()
    {
        setSize(4);
        for (const char *page :
             {"showSearch", "showPlay", "showCompare", "showRepair", "showSolutions"}) {
            choose(page);
            openDialog();
            auto &sources = field<QComboBox>("source");
            auto &formats = field<QComboBox>("format");
            for (int source = 0; source < sources.count(); ++source) {
                sources.setCurrentIndex(source);
                for (int format = 0; format < formats.count(); ++format) {
                    formats.setCurrentIndex(format);
                    const QString said = summary();
                    QVERIFY2(said.contains(", about ") && field<QPushButton>("export").isEnabled(),
                             qPrintable(QString("%1, %2, %3: %4")
                                            .arg(page, sources.currentText(), formats.currentText(),
                                                 said)));
                }
            }
            m_dialog->reject();
        }
    }

    void choicesAreRememberedAndOverwritingIsAskedFor()
    {
        store(path("board.svg"), "old");
        openDialog();
        pick("format", "SVG");
        pick("theme", "Print");
        QVERIFY(summary().startsWith("1 step, about"));
        QVERIFY(field<PictureBox>().picture().allGray());
        exportTo("board.svg");
        QVERIFY(answer("Cancel").contains("board.svg already exists"));
        QCOMPARE(contentOf(path("board.svg")), "old");
        exportTo("board.svg");
        answer("Replace");
        QVERIFY(isSaved());
        QVERIFY(contentOf(path("board.svg")).contains("<svg"));

        openDialog();
        QCOMPARE(field<QComboBox>("theme").currentText(), "Print");
        QCOMPARE(field<QLineEdit>("file").text(),
                 QDir::toNativeSeparators(path("8-queens-board.svg")));
    }

    void theGallerysFilterAndSelectionAreExported()
    {
        press(Qt::Key_2, Qt::ControlModifier);
        click(find<QCheckBox>("classes"));
        QVERIFY(waitFor([&] { return find<SolutionsPage>().browser().isComplete(); }));
        find<SolutionGrid>().setFocus();
        press(Qt::Key_Right);
        press(Qt::Key_Right, Qt::ShiftModifier, 2);
        openDialog();
        pick("format", "Lists");
        exportTo("some.txt");
        QVERIFY(isSaved());
        QCOMPARE(contentOf(path("some.txt")),
                 runProgram("solve 8 --fundamental --from 2 --limit 3").out);
        openDialog();
        pick("source", "Solutions that pass");
        QVERIFY(summary().startsWith("12 solutions"));
    }

    void filteredSolutionsKeepTheirNumbers()
    {
        const QByteArrayList all = runProgram("solve 8 --format csv").out.split('\n');
        const auto verifyExports = [&](qsizetype count, const QString &filter) {
            QVERIFY(waitFor([&] { return find<SolutionsPage>().browser().isComplete(); }));
            for (const auto &[format, name] :
                 {std::pair("CSV", ".csv"), std::pair("PDF", ".pdf"), std::pair("SVG", ".svg")}) {
                openDialog();
                pick("source", "Solutions that pass");
                pick("format", format);
                pick("layout", "One a page");
                exportTo(QString::number(count) + name);
                QVERIFY(waitFor([&] {
                            return find<ProgressStrip>("exportStrip").text().contains(name);
                        })
                        && isSaved());
            }
            const QString stem = path(QString::number(count));
            const QByteArrayList lines = contentOf(stem + ".csv").trimmed().split('\n').mid(1);
            const QString text = runTool("pdftotext", {stem + ".pdf", "-"}).simplified();
            QCOMPARE(lines.size(), count);
            QVERIFY2(text.contains(filter), qPrintable(text));
            for (const QByteArray &line : lines) {
                const QString number = line.split(',').first();
                QVERIFY2(all.contains(line), line);
                QVERIFY(text.contains("Solution " + number + ' '));
                QVERIFY(QFile::exists(stem + '-' + number.rightJustified(2, '0') + ".svg"));
            }
        };
        choose("method.fewest");
        press(Qt::Key_2, Qt::ControlModifier);
        auto &board = find<BoardView>("filterBoard");
        QCoreApplication::sendPostedEvents();
        QTest::mouseClick(board.viewport(), Qt::LeftButton, {}, board.centreOf({3, 3}));
        verifyExports(8, "with a queen at row 4, column 4");
        QTest::mouseClick(board.viewport(), Qt::LeftButton, {}, board.centreOf({3, 3}));
        click(find<QCheckBox>("classes"));
        verifyExports(12, "the first solution of each class");
    }

    void limitsAreNamedAtOnce()
    {
        openDialog();
        pick("source", "A range of steps");
        pick("format", "GIF");
        fill("to", "19,000");
        QVERIFY(summary().contains("at most 2,000"));
        QVERIFY(!field<QPushButton>("export").isEnabled());
        fill("to", "5");
        field<QSpinBox>("width").setValue(50'000);
        QVERIFY(summary().contains("1920"));
    }

    void aHugeFileIsAskedForAndCancelKeepsTheOldOne()
    {
        QDir(path("")).mkdir("out");
        store(path("out/huge.txt"), "old");
        setSize(21);
        openDialog();
        pick("source", "All solutions");
        pick("format", "Lists");
        exportTo("out/huge.txt");
        QVERIFY(answer("Export").contains("This will write about"));
        answer("Replace");
        QVERIFY(
            waitFor([&] { return find<ProgressStrip>("exportStrip").text().contains("left"); }));
        click(button("cancel"));
        QVERIFY(waitFor([&] { return !find<Exporter>().isBusy(); }));
        QCOMPARE(find<Exporter>().strip()->text(), "Cancelled. No file was changed.");
        closeWindow();
        QCOMPARE(contentOf(path("out/huge.txt")), "old");
        QCOMPARE(QDir(path("out")).entryList(QDir::Files | QDir::Hidden), QStringList("huge.txt"));
    }

    void aFailureNamesItsCause()
    {
        openDialog();
        exportTo("<b>missing/board.png");
        QVERIFY(answer("OK").contains("<b>missing"));
        QDir(path("")).mkdir("folder.png");
        exportTo("folder.png");
        QVERIFY(answer("OK").contains("It is a folder"));
    }

    void theTypedSuffixChoosesTheFormat()
    {
        openDialog();
        pick("source", "A range of steps");
        exportTo("a.gif");
        QVERIFY(isSaved());
        QVERIFY(contentOf(path("a.gif")).startsWith("GIF89a"));
        openDialog();
        QCOMPARE(field<QComboBox>("source").currentText(), "A range of steps");
    }

    void theRangeIsKeptFromOneExportToTheNext()
    {
        openDialog();
        pick("source", "A range of steps");
        pick("format", "Trace as text");
        fill("from", "1,000");
        fill("to", "1012");
        exportTo("a.txt");
        QVERIFY(isSaved());
        openDialog();
        QCOMPARE(field<QLineEdit>("from").text(), "1,000");
        QCOMPARE(field<QLineEdit>("to").text(), "1,012");
        m_dialog->reject();

        playback().setPuzzle(Puzzle(4));
        openDialog();
        QCOMPARE(field<QLineEdit>("from").text(), "1");
    }

    void noFormatIsOfferedThatIsThenRefused_data()
    {
        QTest::addColumn<Puzzle>("puzzle");
        Puzzle blocked(6);
        blocked.setBlocked({0, 0});
        QTest::newRow("no solution") << Puzzle(3);
        QTest::newRow("blocked") << blocked;
        QTest::newRow("many solutions") << Puzzle(11);
    }

    void noFormatIsOfferedThatIsThenRefused()
    {
        QFETCH(Puzzle, puzzle);
        playback().setPuzzle(puzzle);
        openDialog();
        auto &source = field<QComboBox>("source");
        auto &format = field<QComboBox>("format");
        pick("layout", "One a page");
        for (int what = 0; what < source.count(); ++what) {
            source.setCurrentIndex(what);
            for (int how = 0; how < format.count(); ++how) {
                format.setCurrentIndex(how);
                QVERIFY2(field<QPushButton>("export").isEnabled(),
                         qPrintable(source.currentText() + ", " + format.currentText()));
            }
        }
    }

    void aLessonAndATreeAreWhatTheCommandWrites()
    {
        const QString lesson = path("lesson.nqueens");
        store(lesson,
              R"({"format": 1, "size": 4, "title": "Two: notes", "view": {"panes": ["code"]},
            "notes": [{"step": 0, "text": "One"}, {"step": 9, "text": "Two"}]})");
        drop(lesson);
        QVERIFY(waitFor([&] { return playback().puzzle().size() == 4; }));
        openDialog();
        QVERIFY(summary().startsWith("2 notes, about"));
        QVERIFY(field<QLineEdit>("file").text().endsWith("two-notes.pdf"));
        pick("notesLayout", "Handout, several on a page");
        QVERIFY(field<QLineEdit>("file").text().endsWith("two-notes-handout.pdf"));
        pick("notesLayout", "Slides, one for each note");
        exportTo("window.html");
        QVERIFY(isSaved());
        runProgram({"render", "--puzzle", lesson, "--notes", "--speed", "guided", "-o",
                    path("command.html")});
        QCOMPARE(contentOf(path("window.html")), contentOf(path("command.html")));

        openDialog();
        pick("source", "The whole tree");
        pick("treeNumbers", "By place");
        QTest::keyClick(&field<QCheckBox>("rejectedLeaves"), Qt::Key_Space);
        exportTo("tree.pdf");
        QVERIFY(waitFor([&] { return QFile::exists(path("tree.pdf")); }));
        runProgram({"render", "4", "--tree", "--numbers", "place", "-o", path("command.pdf")});
        QCOMPARE(runTool("pdftotext", {path("tree.pdf"), "-"}),
                 runTool("pdftotext", {path("command.pdf"), "-"}));
    }

#ifdef Q_OS_LINUX
    // So whatever ends the program then, there is nothing to clear away.
    void aSetOfFilesIsInvisibleUntilItIsWhole()
    {
        QVERIFY(QDir().mkdir(path("out")));
        const auto entries = [&] {
            return QDir(path("out"))
                .entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
        };
        OutputSet files;
        for (const char *name : {"a", "b"})
            files.add(path("out/") + name, [&](QIODevice &output) { output.write(name); });
        QCOMPARE(entries(), QStringList());
        files.commit();
        QCOMPARE(entries(), (QStringList{"a", "b"}));
        QCOMPARE(contentOf(path("out/b")), "b");
    }
#endif

    void copyGivesPictureAndText()
    {
        setSize(4);
        press(Qt::Key_S);
        press(Qt::Key_C, Qt::ControlModifier);
        QVERIFY(waitFor(
            [] { return QGuiApplication::clipboard()->text() == ".Q..\n...Q\nQ...\n..Q.\n"; }));
        QCOMPARE(QGuiApplication::clipboard()->image().width(), 1200);
    }

    void quittingDuringAnExportLeavesTheOldFile()
    {
        QVERIFY(QDir().mkdir(path("out")));
        store(path("out/huge.txt"), "old");
        const ExportRequest endless{.search = makeBacktracking(Puzzle(20)),
                                    .document = std::make_shared<SolutionsDocument>(),
                                    .count = unlimited,
                                    .format = Format::forSolutions().first()};
        find<Exporter>().start({.run = [endless, file = path("out/huge.txt")](const Task &task) {
            runExport(endless, file, task);
        }});
        press(Qt::Key_Q, Qt::ControlModifier);
        answer("Quit");
        closeWindow();
        QCOMPARE(contentOf(path("out/huge.txt")), "old");
        QCOMPARE(QDir(path("out")).entryList(QDir::Files | QDir::Hidden), QStringList("huge.txt"));
    }

    void aCancelThatComesTooLateSaysThatTheFileWasSaved()
    {
        find<Exporter>().start({"Writing", "Saved", {}, [](const Task &task) {
                                    while (!task.stop.stop_requested())
                                        std::this_thread::yield();
                                }});
        click(button("cancel"));
        QVERIFY(waitFor([&] { return !find<Exporter>().isBusy(); }));
        QCOMPARE(find<Exporter>().strip()->text(), "Saved");
    }

    void aSetOfFilesReplacesNoneIfOneCannotBeReplaced()
    {
        store(path("sheets"), "old");
        OutputSet files;
        for (const char *name : {"sheets", "key"})
            files.add(path(name), [](QIODevice &output) { output.write("new"); });
        QVERIFY(QDir().mkdir(path("key")));
        QVERIFY_THROWS_EXCEPTION(Failure, files.commit());
        QCOMPARE(contentOf(path("sheets")), "old");
    }

    // Windows refuses the set, and other systems replace all of it.
    void aSetOfFilesStaysTogetherWhileOneIsRead()
    {
        QVERIFY(QDir().mkdir(path("out")));
        store(path("out/sheets"), "old");
        store(path("out/key"), "old");
        QFile reader(path("out/key"));
        QVERIFY(reader.open(QFile::ReadOnly));
        QByteArray expected = "new";
        try {
            OutputSet files;
            for (const char *name : {"out/sheets", "out/key"})
                files.add(path(name), [](QIODevice &output) { output.write("new"); });
            files.commit();
        } catch (const Failure &) {
            expected = "old";
        }
        QCOMPARE(contentOf(path("out/sheets")), expected);
        QCOMPARE(contentOf(path("out/key")), expected);
        QCOMPARE(QDir(path("out")).entryList(QDir::Files | QDir::Hidden).size(), 2);
    }

    void printingPaintsTheBoardAndItsSentence()
    {
        press(Qt::Key_S);
        press(Qt::Key_P, Qt::ControlModifier);
        printInto(path("printed.pdf"));
        QVERIFY(runTool("pdftotext", {path("printed.pdf"), "-"}).contains("Solution 1"));
    }

    void aPrinterGetsEveryPage()
    {
        const auto printer = std::make_shared<QPrinter>();
        printer->setOutputFileName(path("printed.pdf"));
        const Pages pages{"Two", {100, 100}, Qt::white, 2, [](QPainter &painter, int page) {
                              painter.drawText(10, 50, page == 0 ? "first" : "second");
                          }};
        auto &exporter = find<Exporter>();
        exporter.start(Exporter::printing([pages](const Task &) { return Pages(pages); }, printer));
        QVERIFY(waitFor([&] { return exporter.strip()->text() == "Sent to the printer."; }));
        QCOMPARE(runTool("pdftotext", {path("printed.pdf"), "-"}).simplified(), "first second");
    }
};

QTEST_MAIN(ExportTest)
#include "tst_export.moc"
