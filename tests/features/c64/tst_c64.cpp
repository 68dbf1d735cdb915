#include "features/c64/c64painter.h"
#include "features/c64/c64view.h"
#include "index/index.h"
#include "support/program.h"
#include "support/reference.h"
#include "support/windowtest.h"
#include "widgets/progressstrip.h"

#include "features/c64/programs.h"
#include "widgets/boardview.h"
#include "widgets/controls.h"
#include "widgets/counterstrip.h"
#include "widgets/exportdialog.h"
#include <QComboBox>
#include <QLineEdit>
#include <QRegularExpression>

using namespace nqueens;
using namespace nqueens::test;

class C64Test final : public WindowTest
{
    Q_OBJECT

    static QString withoutTime(QString screen)
    {
        return screen.replace(QRegularExpression("TIME:  [.0-9]+ "), "TIME:  t ");
    }

    C64Facts facts() const { return find<C64View>().tracker().facts(); }

    QString screenText() const
    {
        return c64StepText(playback().scene(stage().appearance), playback().position(), facts())
            .lines.join('\n');
    }

    QString promptText() const
    {
        QStringList lines;
        for (const std::string &line : find<C64View>().prompt().value_or(C64Prompt()).lines())
            lines << QString::fromStdString(line);
        return lines.join('\n');
    }

    QString command(const QString &text) const
    {
        type(text);
        press(Qt::Key_Return);
        return promptText();
    }

    static QSet<QRgb> coloursOf(const QImage &image)
    {
        QSet<QRgb> colours;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x)
                colours << image.pixel(x, y);
        }
        return colours;
    }

private slots:
    void onlyTheFirstF6BootsAndAnyKeySkipsIt()
    {
        press(Qt::Key_F6);
        QVERIFY(find<C64View>().isBooting());
        QCOMPARE(c64BootLines(c64BootMs).back(), "RUN");
        QVERIFY(c64BootLines(900).back().starts_with("LOAD"));
        press(Qt::Key_Right);
        QVERIFY(!find<C64View>().isBooting());
        QCOMPARE(stepNumber(), Count{1});
        press(Qt::Key_F6, {}, 2);
        QVERIFY(!find<C64View>().isBooting());
    }

    void withoutMotionItDoesNotBoot()
    {
        stage().view.set(setting::animate, false);
        press(Qt::Key_F6);
        QVERIFY(!find<C64View>().isBooting());
    }

    void atReadyTheKeysGoToTheMachine()
    {
        setSize(5);
        press(Qt::Key_F6);
        press(Qt::Key_End);
        QVERIFY(waitFor([&] { return facts().reading && facts().times; }));
        QVERIFY(command("list").simplified().contains("THOSE OF MICHAEL DOORNBOS'S"));
        QVERIFY(stage().view[setting::panes].isEmpty());
        QString listed = promptText();
        press(Qt::Key_Space);
        listed += promptText();
        for (const QString &line : basicListing().split('\n'))
            QVERIFY2(listed.contains(line), qPrintable(line));
        QVERIFY(std::ranges::all_of(listed.remove('\n'), C64Screen::hasCharacter));
        QVERIFY(command("print 1").endsWith("?SYNTAX  ERROR\nREADY.\n"));
        QVERIFY(command("cont").contains("?CAN'T CONTINUE"));
        QCOMPARE(command("new"), "\nREADY.\n");
        QCOMPARE(stepNumber(), Count{0});
        QVERIFY(command("run").contains("ENTER BOARD SIZE"));
        command("7");
        QVERIFY(playback().isPlaying() && playback().puzzle().size() == 7);
    }

    void escapeIsRunStop()
    {
        press(Qt::Key_F6);
        press(Qt::Key_Right, {}, 30);
        press(Qt::Key_Space);
        press(Qt::Key_Escape);
        QVERIFY(!playback().isPlaying());
        QVERIFY(promptText().endsWith("BREAK\nREADY.\n"));
        command("cont");
        QVERIFY(playback().isPlaying() && stepNumber() >= 30 && !find<C64View>().prompt());
    }

    void escapeStillLeavesAPresentation()
    {
        press(Qt::Key_F6);
        press(Qt::Key_F5);
        QVERIFY(waitFor([&] { return window().isFullScreen(); }));
        refocus();
        press(Qt::Key_Escape);
        QVERIFY(!window().isFullScreen() && !find<C64View>().prompt());
    }

    void aRunEndsOnThreeTimesAndKeepsItsSize()
    {
        const int withCounters = find<C64View>().parentWidget()->height();
        press(Qt::Key_F6);
        press(Qt::Key_Home);
        const QWidget &realSpeed = button("realC64");
        QVERIFY(!find<CounterStrip>().isVisible());
        QVERIFY(waitFor([&] { return find<C64View>().height() > withCounters; }));
        const QSize before = find<C64View>().size();
        press(Qt::Key_End);
        QVERIFY(waitFor([&] { return facts().reading && facts().times; }));
        const C64Times times = facts().times.value_or(C64Times());
        QCOMPARE(qRound(times.originalBasic / 60), 21);
        QVERIFY(times.machineCode == machineCodeSeconds(8) && times.thisComputer > 0);
        QCOMPARE(find<C64View>().size(), before);
        press(Qt::Key_F6);
        QVERIFY(!realSpeed.isVisible());
    }

    void aBacktrackCrossesEverySquareOfItsRow()
    {
        const Scene scene{
            .puzzle = Puzzle(8), .theme = &Theme::named("c64"), .showsCoordinates = false};
        const Step step = Index(scene.puzzle).seek({.step = 24});
        QVERIFY(step.event == Event::Backtrack);
        const QImage image =
            drawC64(scene, Frame::still(backtrackingPosition(scene.puzzle, step)), {}).image();
        for (int column = 0; column < 8; ++column)
            QCOMPARE(image.pixelIndex(C64Screen::inner.topLeft()
                                      + QPoint(16 + 24 * column, 16 + 24 * 5)),
                     static_cast<int>(C64Colour::Blue));
    }

    void theBoardsOfOtherPagesHaveHardPixels()
    {
        press(Qt::Key_F6);
        press(Qt::Key_5, Qt::ControlModifier);
        auto &board = find<BoardView>("playBoard");
        stage().view.set(setting::attacked, false);
        QTest::mouseClick(board.viewport(), Qt::LeftButton, {}, board.centreOf({3, 3}));
        const QRect middle = board.boardRect().toRect().adjusted(2, 2, -2, -2);
        const QSet<QRgb> colours = coloursOf(board.grab(middle).toImage());
        QVERIFY(colours.contains(qRgb(0, 0, 0)));
        QCOMPARE_LE(colours.size(), 8);
    }

    void theCrtLookHasScanLinesAlsoInExports()
    {
        for (const QString name : {"plain.png", "crt.png"}) {
            QStringList words{"render", "4", "--step", "3", "--theme", "c64", "-o", path(name)};
            if (name == "crt.png")
                words << "--crt";
            QCOMPARE(runProgram(words).status, 0);
            const QImage image(path(name));
            QCOMPARE(image.pixel(0, 0) != image.pixel(0, 2), name == "crt.png");
            QCOMPARE(coloursOf(image).size() > 16, name == "crt.png");
        }
        press(Qt::Key_F6);
        choose("crt");
        QVERIFY(coloursOf(find<C64View>().grab().toImage()).size() > 16);
    }

    void exportWritesTheProgramForARealMachine()
    {
        press(Qt::Key_E, Qt::ControlModifier);
        auto &dialog = find<ExportDialog>();
        selectKey(*dialog.findChild<QComboBox *>("source"), "c64Program");
        auto &file = *dialog.findChild<QLineEdit *>("file");
        QVERIFY(file.text().endsWith("queens.prg"));
        file.selectAll();
        QTest::keyClicks(&file, path("own.prg"));
        QTest::keyClick(&file, Qt::Key_Return);
        QVERIFY(waitFor([&] { return QFile::exists(path("own.prg")); }));
        QCOMPARE(contentOf(path("own.prg")), machineCodeProgram());
    }
    void finalScreensMatchTheMachine_data()
    {
        QTest::addColumn<QString>("screen");
        QTest::newRow("3")
            << "\nN-QUEENS PROBLEM SOLVER\nENTER BOARD SIZE (4-8): ? 3\n\n\n 0 SOLUTIONS "
               "FOUND\nTIME:  .0166666667  MINUTES\nBACKTRACKS:  6\nLOOPS:  9\n\nREADY.\n";
        QTest::newRow("5") << "\nSOLUTION: 10\n\n----Q\n--Q--\nQ----\n---Q-\n-Q---\n\n 5 3 1 4 "
                              "2\n\n\n 10 SOLUTIONS FOUND\nTIME:  .331388889  MINUTES\nBACKTRACKS: "
                              " 54\nLOOPS:  325\n\nREADY.\n";
    }

    void finalScreensMatchTheMachine()
    {
        QFETCH(QString, screen);
        setSize(QString(QTest::currentDataTag()).toInt());
        press(Qt::Key_F6);
        press(Qt::Key_F7);
        press(Qt::Key_End);
        QVERIFY(waitFor([&] { return facts().reading && facts().times; }));
        QCOMPARE(withoutTime(screenText()), withoutTime(screen));
        QVERIFY(find<ProgressStrip>("comparison").text().contains("and this computer"));
        QVERIFY(withoutTime(runProgram({"solve", QTest::currentDataTag(), "--format", "c64"}).out)
                    .endsWith(withoutTime(screen)));
    }

    void switchingKeepsTheStepAndThePlay()
    {
        press(Qt::Key_S);
        press(Qt::Key_Space);
        click(button("c64"));
        QVERIFY(stage().appearance.theme().isC64() && playback().isPlaying());
        QVERIFY(stepNumber() >= 1087);
        press(Qt::Key_F6);
        QCOMPARE(stage().appearance.theme().id, "light");
    }

    void thePanesGetTheirWidthBack()
    {
        window().resize(1024, 740);
        press(Qt::Key_T);
        const auto &pane = find<QWidget>("tree");
        QVERIFY(waitFor([&] { return window().width() == 1024 && pane.width() > 450; }));
        const int before = pane.width();
        press(Qt::Key_F6);
        QVERIFY(waitFor([&] { return pane.width() < 400; }));
        press(Qt::Key_F6);
        QVERIFY(waitFor([&] { return pane.width() == before; }));
    }

    void countersAreExactAfterSeekingAndSteppingBack()
    {
        setSize(10);
        press(Qt::Key_F6);
        Count loops = 0;
        Stepper stepper{Puzzle(10)};
        while (stepper.step().number() < 300'000 && stepper.forward())
            loops += c64LoopsOf(stepper.step(), 10);
        playback().seek({.step = 300'002});
        QVERIFY(waitUntilPaused());
        press(Qt::Key_Left, {}, 2);
        QVERIFY(waitFor([&] { return facts().reading.has_value(); }));
        QCOMPARE(facts().reading.value_or(C64Reading{}).loops, loops);
    }

    void unknownCountersAreNeverGuessed()
    {
        Puzzle puzzle(6);
        puzzle.setBlocked({0, 0});
        playback().setPuzzle(puzzle);
        press(Qt::Key_F6);
        press(Qt::Key_S);
        QVERIFY(screenText().contains("TRIED") && !screenText().contains("LOOPS"));
    }

    void thePromptTakesASizeAndRefusesTheRest()
    {
        press(Qt::Key_F6);
        const auto enter = [&](const QString &text) {
            type(text);
            press(Qt::Key_Return);
            const c64::Lines lines =
                find<C64View>().prompt().value_or(C64Prompt::forSize()).lines();
            return lines[lines.size() - 2];
        };
        QCOMPARE(enter("4 bs"), "?REDO FROM START");
        QCOMPARE(enter("-3"), "?ILLEGAL QUANTITY  ERROR");
        QCOMPARE(enter("33"), "?ILLEGAL QUANTITY  ERROR");
        QCOMPARE(stepNumber(), Count{0});
        enter("12");
        QVERIFY(!find<C64View>().prompt());
        QCOMPARE(playback().puzzle().size(), 12);
        QVERIFY(playback().isPlaying());
        click(button("newRun"));
        QVERIFY(sentence().startsWith("ENTER BOARD SIZE"));
        press(Qt::Key_Escape);
        QVERIFY(!find<C64View>().prompt());
    }

    void theTextDisplayFollowsTheCurrentRow()
    {
        const Scene scene{Puzzle(32)};
        const Step step{Event::Place, firstSolutionOf32[29], firstSolutionOf32.top(30)};
        const C64Text text = c64StepText(scene, backtrackingPosition(scene.puzzle, step), {});
        QCOMPARE(text.lines.size(), 25);
        const QPoint at = text.square.value_or(QPoint());
        QCOMPARE(text.lines[at.y()].indexOf('Q'), firstSolutionOf32[29]);
    }

    void framesHoldOnlyPaletteColoursInEqualPixels()
    {
        const Scene scene{Puzzle(32), {}, &Theme::named("c64")};
        const C64Screen screen =
            drawC64(scene,
                    Frame::still(backtrackingPosition(scene.puzzle,
                                                      Index(scene.puzzle).seek({.step = 900}))),
                    {});
        for (const double ratio : {1.0, 1.25, 2.0}) {
            QImage image(QSize(1013, 707) * ratio, QImage::Format_RGB32);
            image.setDevicePixelRatio(ratio);
            QPainter painter(&image);
            paintC64Screen(painter, {0, 0, 1013, 707}, screen);
            painter.end();

            const QRgb border = image.pixel(0, 0);
            QPoint corner = image.rect().center();
            corner.setX(0);
            while (image.pixel(corner) == border)
                ++corner.rx();
            while (image.pixel(corner - QPoint(0, 1)) != border)
                --corner.ry();
            const int scale = qRound((image.width() - 2 * corner.x()) / 320.0);
            QVERIFY(scale >= 3);
            for (int y = 0; y < 200 * scale; ++y) {
                for (int x = 0; x < 320 * scale; ++x) {
                    if (image.pixel(corner + QPoint(x, y))
                        != screen.image().pixel(C64Screen::inner.topLeft()
                                                + QPoint(x / scale, y / scale)))
                        QFAIL(qPrintable(
                            QString("Pixel %1, %2 at ratio %3").arg(x).arg(y).arg(ratio)));
                }
            }
        }
        QCOMPARE(screen.image().colorTable().size(), 16);
        QCOMPARE(screen.image().pixel(0, 0), qRgb(0x70, 0x6d, 0xeb));
    }

    void everySentenceIsInTheCharacterSet()
    {
        for (const Step &step : referenceSteps(Puzzle(4))) {
            for (const QChar character : Narrator(Puzzle(4), {})
                                             .describe(backtrackingPosition(Puzzle(4), step))
                                             .joined()
                                             .toUpper())
                QVERIFY2(C64Screen::hasCharacter(character), qPrintable(QString(character)));
        }
    }
};

QTEST_MAIN(C64Test)
#include "tst_c64.moc"
