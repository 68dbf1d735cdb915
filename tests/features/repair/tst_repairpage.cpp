#include "backtracking/code/codeview.h"
#include "backtracking/searchreel.h"
#include "features/repair/pairschart.h"
#include "features/repair/repairboard.h"
#include "features/repair/repaircode.h"
#include "features/repair/repairpage.h"
#include "features/repair/trialscard.h"
#include "output/export.h"
#include "support/program.h"
#include "support/windowtest.h"
#include "widgets/counterstrip.h"
#include "widgets/exportdialog.h"
#include "widgets/progressstrip.h"

#include "backtracking/panesettings.h"
#include "features/lessons/lessondocument.h"
#include "features/marking/handedfile.h"
#include "support/lessontext.h"
#include "window/features.h"
#include <QApplication>
#include <QClipboard>
#include <QDoubleSpinBox>
#include <QInputDialog>
#include <QSlider>
#include <QTextEdit>

using namespace nqueens;
using namespace nqueens::test;

class RepairPageTest final : public WindowTest
{
    Q_OBJECT

    RepairPlayer &repair() const { return find<RepairPage>().player(); }
    const local::Moment &moment() const { return repair().moment(); }
    RepairBoard &board() const { return find<RepairBoard>(); }
    QString told() const { return board().accessibleDescription(); }
    QPoint centre(Square square) const { return board().centreOf(square); }
    bool waitUntilReady() const
    {
        return waitFor([this] { return repair().isReady(); });
    }

    void select(const char *box, const QString &entry) const
    {
        auto &choice = find<QComboBox>(box);
        QTest::keyClick(&choice, Qt::Key_Home);
        for (int tries = 0; tries < 3 && choice.currentText() != entry; ++tries)
            QTest::keyClick(&choice, Qt::Key_Down);
        QCOMPARE(choice.currentText(), entry);
    }

    void paste(const QString &text) const
    {
        QApplication::clipboard()->setText(text);
        press(Qt::Key_V, Qt::ControlModifier);
    }

    // Russell and Norvig's board with 17 pairs.
    void openTheBooksBoard() const
    {
        choose("showRepair");
        select("repairMethod", "Hill climbing");
        paste("[5, 6, 7, 4, 5, 6, 7, 6]");
        QVERIFY(told().startsWith("The start has 17 attacking pairs."));
    }

    void drag(Square from, Square to) const
    {
        QTest::mousePress(board().viewport(), Qt::LeftButton, {}, centre(from));
        QTest::mouseMove(board().viewport(), centre(to));
        QTest::mouseRelease(board().viewport(), Qt::LeftButton, {}, centre(to));
    }

private slots:
    void theKeysDriveTheRunAndLeaveTheSearchItsPlace()
    {
        press(Qt::Key_Right, {}, 3);
        choose("showRepair");
        QVERIFY(waitUntilReady());
        QStringList sentences{told()};
        for (int step = 1; step <= 4; ++step) {
            press(Qt::Key_Right);
            sentences << told();
        }
        for (int step = 3; step >= 0; --step) {
            press(Qt::Key_Left);
            QCOMPARE(told(), sentences[step]);
        }
        stage().view.set(setting::speed, Speed::of(60));
        press(Qt::Key_Space);
        QVERIFY(waitFor([this] { return told().startsWith("Solved in 13 steps."); }));
        QVERIFY(local::isSolution(moment().columns()));
        QCOMPARE(find<QWidget>("repairBar").findChild<CounterStrip *>()->text(),
                 "Step 13 of 13; Pairs 0");
        QVERIFY(!find<QAction>("stepOn").isEnabled()
                && !find<QAction>("nextBacktrack").isEnabled());
        choose("showSearch");
        QCOMPARE(stepNumber(), 3U);
        QVERIFY(find<QAction>("stepOn").isEnabled());
    }

    void theChartSeeks()
    {
        choose("showRepair");
        auto &chart = find<PairsChart>("pairsChart");
        chart.grab();
        QTest::mouseClick(&chart, Qt::LeftButton, {}, QPoint(qRound(chart.xOf(9)), 10));
        QCOMPARE(moment().number, 9U);
        chart.setFocus();
        press(Qt::Key_Left);
        QCOMPARE(moment().number, 8U);
    }

    void anotherStartChangesTheSeedThatIsShown()
    {
        choose("showRepair");
        const local::Columns first = moment().columns();
        click(button("anotherStart"));
        QCOMPARE(find<QSpinBox>("seed").value(), 2);
        QVERIFY(moment().columns() != first);
        find<QSpinBox>("seed").setValue(1);
        QCOMPARE(moment().columns(), first);
    }

    void queensAreDraggedOrKeyedIntoAStart()
    {
        openTheBooksBoard();
        drag({0, 4}, {0, 0});
        QVERIFY(told().startsWith("The start has 18 attacking pairs."));
        choose("byColumns");
        drag({1, 5}, {1, 7});
        QCOMPARE(moment().columns(), local::Columns({0, 7, 6, 3, 4, 5, 6, 5}));
        board().setFocus();
        for (const Qt::Key key :
             {Qt::Key_Return, Qt::Key_Down, Qt::Key_Return, Qt::Key_Escape, Qt::Key_Right})
            press(key);
        QCOMPARE(repair().setup().ownStart.front(), 1);
        QCOMPARE(moment().number, 1U);
    }

    void aStartThatCannotBeReadIsAskedForAgain()
    {
        choose("showRepair");
        paste("2 4 9 3");
        auto &dialog = find<QInputDialog>();
        QVERIFY(dialog.labelText().contains("from 1 to 4, not 9"));
        dialog.setTextValue("2 4 1 3");
        dialog.accept();
        QVERIFY(waitFor([this] { return told().startsWith("The start is already a solution."); }));
        QCOMPARE(find<QSpinBox>("size").value(), 4);
    }

    void theStudentMovesBeforeTheProgram()
    {
        openTheBooksBoard();
        click(button("chooseMoves"));
        QTest::mouseClick(board().viewport(), Qt::LeftButton, {}, centre({0, 0}));
        QCOMPARE(told(), "Your move leaves 18 pairs. A best move would have left 12 pairs. It "
                         "takes the queen in row 2 to column 1.");
        QCOMPARE(moment().bestMoves.size(), 8U);
        press(Qt::Key_Left);
        drag({1, 5}, {1, 0});
        QVERIFY(told().startsWith("Your move leaves 12 pairs. No move is better"));
        press(Qt::Key_Right);
        QVERIFY(told().startsWith("The pairs fall from 12"));
    }

    void myMoveHidesTheChartsFuture()
    {
        openTheBooksBoard();
        auto &chart = find<PairsChart>("pairsChart");
        const auto isFutureBlank = [&] {
            const QImage future =
                chart.grab().toImage().copy(qRound(chart.xOf(1)), 0, 40, chart.height() * 2 / 3);
            QImage blank = future;
            blank.fill(future.pixel(0, 0));
            return future == blank;
        };
        QVERIFY(!isFutureBlank());
        choose("chooseMoves");
        QVERIFY(isFutureBlank());
    }

    void aSmallBoardIsZoomedByTheWheelAndPannedByDragging()
    {
        Puzzle puzzle(32);
        puzzle.setGiven({20, 20});
        stage().lesson().setPuzzle(puzzle);
        choose("showRepair");
        QVERIFY(waitUntilReady());
        const QPointF at = centre({20, 20});
        QWheelEvent twoNotches(at, at, {}, {0, 240}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(board().viewport(), &twoNotches);
        const local::Patch zoomed = board().patch();
        QCOMPARE(zoomed.side, 8);
        QVERIFY(zoomed.contains({20, 20}));
        const Scene scene =
            repairPicture(playback().scene(stage().appearance), repair().frame(), {zoomed}).scene;
        QVERIFY(scene.puzzle.isGiven({20 - zoomed.corner.row, 20 - zoomed.corner.column}));
        drag({20, 20}, {18, 20});
        QCOMPARE(board().patch().corner, Square(zoomed.corner.row + 2, zoomed.corner.column));
    }

    void aClassFindsTheBooksRates()
    {
        openTheBooksBoard();
        const auto solved = [this] {
            const auto &trials = find<TrialsCard>().trials();
            return waitFor([&] { return trials.has_value(); })
                       ? static_cast<int>(trials->solved.runs())
                       : 0;
        };
        click(button("runTrials"));
        QVERIFY(std::abs(solved() - 140) < 44);
        find<QCheckBox>("sideways").click();
        QVERIFY(std::abs(solved() - 943) < 30);
        QVERIFY(find<QWidget>("histograms").accessibleDescription().contains("% solved"));
        ExportRequest request = find<RepairPage>().exports().sources.last().request;
        request.format = Format::forStills().first();
        QCOMPARE(request.document->layOut(request, {}).title, "Hill climbing: 1,000 random starts");
        runExport(request, path("runs.png"), {});
        QVERIFY(!QImage(path("runs.png")).allGray());
        choose("lesson.repair-1-hill-climbing");
        QVERIFY(waitFor([this] { return !find<TrialsCard>().isOpen(); }));
    }

    void annealingHasTemperaturesAndALargeChart()
    {
        choose("showRepair");
        auto &first = find<QDoubleSpinBox>("firstTemperature");
        QVERIFY(!first.isVisible());
        stage().view.set(setting::repair, {.method = local::RepairMethod::Anneal});
        QVERIFY(first.isVisible());
        first.selectAll();
        QTest::keyClicks(&first, "0.02\r");
        const local::Setup setup = stage().view[setting::repair];
        QVERIFY(setup.firstTemperature == 0.02 && setup.lastTemperature == 0.02);
        click(button("largeChart"));
        QVERIFY(waitFor([&] { return find<QSlider>("largeChart").height() > 120; }));
    }

    void theCodeFollowsTheStep()
    {
        openTheBooksBoard();
        press(Qt::Key_C);
        QVERIFY(find<RepairCode>().isVisible());
        const CodeView &code = *find<RepairCode>().findChild<CodeView *>();
        QVERIFY(code.accessibleDescription().contains("[5, 6, 7, 4, 5, 6, 7, 6]"));
        press(Qt::Key_Right);
        QCOMPARE(code.accessibleDescription(), "queens[row] = column");
        press(Qt::Key_End);
        QVERIFY(code.accessibleDescription().contains("stuck"));
    }

    void aPuzzleKeepsItsGivenQueensAndMayProveNothing()
    {
        Puzzle puzzle(4);
        puzzle.setGiven({0, 0});
        stage().lesson().setPuzzle(puzzle);
        choose("showRepair");
        drag({0, 0}, {0, 2});
        press(Qt::Key_End);
        QCOMPARE(moment().queen(0), Square(0, 0));
        QVERIFY(told().contains("proves nothing"));

        for (int column = 0; column < 4; ++column)
            puzzle.setBlocked({2, column});
        stage().lesson().setPuzzle(puzzle);
        QVERIFY(told().contains("All of row 3 is blocked"));
    }

    void aMillionQueensCanBeZoomedDownToSquares()
    {
        choose("showRepair");
        setSize(1'000'000);
        QVERIFY(
            waitFor([this] { return repair().isReady() && moment().setup().size == 1'000'000; }));
        QCOMPARE(playback().puzzle().size(), 8);
        for (int presses = 0; presses < 10; ++presses) {
            board().grab();
            press(Qt::Key_Z);
        }
        QCOMPARE(board().patch().side, 8);
        QCOMPARE(moment().sight(board().patch())->attacked.size(), 1U);
        press(Qt::Key_Right);
        QVERIFY(board().patch().contains(moment().step.target()));
        press(Qt::Key_End);
        QVERIFY(told().startsWith("Solved in 53 steps."));
        choose("boardZoomFit");
        QCOMPARE(board().patch(), moment().wholeBoard());

        select("repairMethod", "Hill climbing");
        QCOMPARE(find<QSpinBox>("size").value(), 200);
        QCOMPARE(find<QSpinBox>("size").maximum(), 200);
    }

    void aLongRunCanBeCancelled()
    {
        choose("showRepair");
        setSize(10'000'000);
        QVERIFY(!repair().isReady());
        emit find<ProgressStrip>("recording").cancelled();
        QVERIFY(told().contains("cancelled"));
        setSize(6);
        QVERIFY(waitUntilReady());
        QCOMPARE(playback().puzzle().size(), 6);
    }

    void everyReadyNoteIsShownOnItsEvent()
    {
        const QStringList events{"start", "move", "stay", "refuse", "restart"};
        for (const QString name : {"repair-1-hill-climbing", "repair-2-million"}) {
            const Lesson lesson = readLessonFile(":/lessons/" + name + ".nqueens");
            window().openLesson(lesson, {});
            for (qsizetype at = 0; at < lesson.notes.size(); ++at) {
                const Note &note = lesson.notes[at];
                stage().lesson().goToNote(at);
                QVERIFY(waitFor(
                    [&] { return repair().isReady() && stage().lesson().noteAtThisStep() == at; }));
                QCOMPARE(find<QTextEdit>("note").toPlainText(), note.text);
                QCOMPARE(moment().number, note.step);
                QCOMPARE(events[static_cast<int>(moment().step.event)],
                         note.source["event"].toString());
            }
        }
    }

    void aLessonPlaysToItsNoteAndOutlastsAnotherStart()
    {
        window().openLesson(readLessonFile(":/lessons/repair-1-hill-climbing.nqueens"), {});
        stage().view.set(setting::speed, Speed::of(60));
        stage().lesson().goToNote(1);
        stage().lesson().playToNextNote();
        QVERIFY(waitFor([this] { return stage().lesson().noteAtThisStep() == 2; }));
        choose("anotherStart");
        QVERIFY(find<QTextEdit>("note").isVisible());
        QCOMPARE(find<QTextEdit>("note").toPlainText(), "The next note is on another run.");
        stage().lesson().playToNextNote();
        QVERIFY(waitFor([this] { return stage().lesson().noteAtThisStep() == 3; }));
    }

    void aNoteKeepsItsRunInFormat2()
    {
        openTheBooksBoard();
        press(Qt::Key_Right, {}, 2);
        const local::Columns noted = moment().columns();
        stage().lesson().addNote("Two moves on");
        const Lesson saved = parseLesson(writeLesson(stage().lesson().snapshot()));
        QCOMPARE(saved.source["format"].toInt(), 2);
        stage().lesson().markSaved(stage().lesson().lesson());
        closeWindow();
        openWindow();
        window().openLesson(saved, {});
        QVERIFY(waitUntilReady());
        QCOMPARE(moment().columns(), noted);
        QCOMPARE(find<QTextEdit>("note").toPlainText(), "Two moves on");
    }

    void aRunIsExportedInEveryFormat()
    {
        choose("showRepair");
        ExportOffer offer = find<RepairPage>().exports();
        QCOMPARE(offer.sources.size(), 3);
        for (const ExportSource &source : std::as_const(offer.sources)) {
            for (const Format &format : formatsFor(source)) {
                ExportRequest request = source.request;
                request.format = format;
                request.layout = layoutsFor(source, format).first();
                if (format.hasPixels())
                    request.width = 300;
                const QString file = path(source.key + '-' + format.key + '.' + format.suffix);
                runExport(request, file, {});
                QVERIFY2(QFileInfo(file).size() > 0, qPrintable(file));
            }
        }
        QCOMPARE(contentOf(path("result-csv.csv")), runProgram("repair 8 --format csv").out);
        QCOMPARE(contentOf(path("steps-csv.csv")), runProgram("repair 8 --trace --format csv").out);
    }

    void exportedStepsNameTheRunAndHaveItsChartOrCode()
    {
        openTheBooksBoard();
        ExportOffer offer = find<RepairPage>().exports();
        const ExportDialog dialog(offer.sources, "steps", &window());
        QCOMPARE(dialog.findChild<QComboBox *>("pane")->currentText(), "The chart of pairs");

        const auto panesOf = [](const Storyboard &story) {
            QStringList titles;
            for (const Figure &pane : story.slides.back().panes)
                titles << pane.title;
            return titles;
        };
        ExportRequest request = offer.sources[1].request;
        request.view.set(setting::panes, {"tree", "code"}).set(setting::listing, "java");
        const QString title = "Hill climbing: 8 queens, seed 1";
        QCOMPARE(request.document->shoot(request, {}).title, title);
        QCOMPARE(panesOf(request.document->shoot(request, {})), QStringList({title, "Pseudocode"}));

        request.document = std::make_shared<LessonDocument>(
            readLessonFile(":/lessons/repair-1-hill-climbing.nqueens"), features());
        request.count = 9;
        request.view = {};
        QCOMPARE(panesOf(request.document->shoot(request, {})), QStringList(title));
        request.view.set(setting::panes, {});
        QCOMPARE(panesOf(request.document->shoot(request, {})), QStringList());
    }

    void everyMethodPaintsAtEverySize()
    {
        choose("showRepair");
        for (const int method : {0, 1, 2}) {
            for (const int size : {1, 2, 32, 33}) {
                stage().lesson().showSize(std::min(size, maxSize));
                repair().setSetup({.size = size,
                                   .method = static_cast<local::RepairMethod>(method),
                                   .start = local::Start::Random});
                QVERIFY(waitUntilReady());
                // Qt 6.8 draws a large glyph a little differently the first time.
                window().grab();
                const QImage start = window().grab().toImage();
                press(Qt::Key_End);
                QCOMPARE(window().grab().toImage() == start, moment().number == 0);
            }
        }
    }
};

QTEST_MAIN(RepairPageTest)
#include "tst_repairpage.moc"
