#include "features/c64/c64painter.h"
#include "features/c64/c64view.h"
#include "index/index.h"
#include "support/program.h"
#include "support/reference.h"
#include "support/windowtest.h"
#include "widgets/progressstrip.h"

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

private slots:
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
        QVERIFY(waitFor([&] { return facts().reading && facts().ownSeconds; }));
        QCOMPARE(withoutTime(screenText()), withoutTime(screen));
        QVERIFY(find<ProgressStrip>("comparison").text().contains("times as fast"));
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
            const c64::Lines lines = find<C64View>().prompt().value_or(C64Prompt()).lines();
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
