#include "backtracking/methodsetting.h"
#include "backtracking/panesettings.h"
#include "core/failure.h"
#include "features/compare/comparepage.h"
#include "features/compare/racetimeline.h"
#include "features/play/prediction.h"
#include "features/search/codepane.h"
#include "features/search/searchboard.h"
#include "features/worksheets/worksheet.h"
#include "output/export.h"
#include "support/methodreference.h"
#include "support/program.h"
#include "support/windowtest.h"

#include "support/lessontext.h"
#include <QJsonDocument>
#include <QLabel>
#include <QToolTip>

using namespace nqueens;
using namespace nqueens::test;

class MethodsTest final : public WindowTest
{
    Q_OBJECT

    const Race &race() const { return find<ComparePage>().race(); }
    bool waitForRace() const
    {
        return waitFor([this] { return !race().isBusy() && !race().isPlaying(); });
    }

private slots:
    void theSentenceGivesTheReasonsBothWays()
    {
        setSize(6);
        choose("method.forward");
        press(Qt::Key_Right, {}, 4);
        QCOMPARE(sentence(),
                 "A queen goes to row 4, column 2, and empties row 6. Row 4 is the first open one. "
                 "This is its only square left. The queen strikes out 2 squares.");
        press(Qt::Key_Right);
        QVERIFY(sentence().contains("The dead end is seen 2 rows ahead."));
        choose("method.pick.fewest");
        QVERIFY(find<QAction>("method.fewest").isChecked());
        press(Qt::Key_Right, {}, 4);
        press(Qt::Key_Left);
        QVERIFY(sentence().contains("Row 3 is the first with the fewest squares left: 2."));
    }

    void aStruckSquareSaysWhy()
    {
        setSize(6);
        choose("method.arc");
        press(Qt::Key_Right, {}, 2);
        const QString own = sentence();
        auto &board = find<SearchBoard>();
        const QRectF squares = board.boardRect();
        const QPointF point = squares.topLeft() + QPointF(5.5, 3.5) * squares.width() / 6;
        QMouseEvent move(QEvent::MouseMove, point, point, Qt::NoButton, {}, {});
        QCoreApplication::sendEvent(board.viewport(), &move);
        QCOMPARE(sentence(), "Row 4, column 6 is dropped in wave 1. A queen there would attack "
                             "every square that row 3 had left.");
        press(Qt::Key_Left, Qt::ShiftModifier);
        QCOMPARE(sentence(),
                 "Row 4, column 5 is struck out. The queen in row 2 is on the same diagonal.");
        press(Qt::Key_Left);
        press(Qt::Key_Right);
        QCOMPARE(sentence(), own);
        press(Qt::Key_W);
        QVERIFY(sentence().startsWith("Row 3, column 1 is struck out."));
    }

    void theCodePaneNeverShowsAnotherSearch()
    {
        choose("pane.code");
        choose("method.fewest");
        QVERIFY(find<CodePane>().listing().program().contains("min(left"));
        stage().view.set(setting::listing, "java");
        QVERIFY(find<CodePane>().listing().lines.isEmpty());
        QVERIFY(find<QLabel>("noCode").isVisible()
                && find<QLabel>("noCode").text().contains("Python"));
        choose("method.order.least");
        QVERIFY(find<QLabel>("noCode").text().contains("custom"));
        choose("method.plain");
        QVERIFY(!find<QLabel>("noCode").isVisible());
    }

    void solutionsKeepTheirNumbersAndAreFoundInTheMethod()
    {
        choose("method.order.middle");
        choose("showSolutions");
        QVERIFY(waitFor([this] { return button("showInSearch").isEnabled(); }));
        choose("showInSearch");
        QVERIFY(waitUntilPaused());
        QCOMPARE(playback().position().event, Event::Solution);
        QVERIFY(playback().position().queens == (Queens{0, 4, 7, 5, 2, 6, 1, 3}.squares()));
        QVERIFY(playback().position().solution > 1);
    }

    void predictTakesEveryMethodsOwnMovesAndNoOther()
    {
        for (const Method &method : allMethods()) {
            Prediction prediction(makeBacktrackingWith(Puzzle(6), method), {}, {},
                                  Prediction::untilSolution);
            for (const MethodEvent &event : referenceEvents(Puzzle(6), method)) {
                if (prediction.isOver()
                    || (event.event != Event::Place && event.event != Event::Backtrack))
                    continue;
                const Square other{*event.row, event.square ? (event.square->column + 1) % 6 : 0};
                QVERIFY(prediction.answer(other) != Prediction::Reply::Right);
                QVERIFY(prediction.answer(event.square) == Prediction::Reply::Right);
            }
            QCOMPARE(prediction.position().event, Event::Solution);
        }
    }

    void aLessonKeepsTheMethodOfEachNote()
    {
        stage().lesson().addNote("plain");
        choose("method.arc");
        press(Qt::Key_Right, {}, 3);
        stage().lesson().addNote("arc");

        stage().lesson().open(parseLesson(writeLesson(stage().lesson().snapshot())));
        QVERIFY(playback().search()->method().isPlain());
        stage().lesson().goToNote(1);
        QVERIFY(playback().search()->method() == Method{Prune::Arc});
        QCOMPARE(stepNumber(), Count{3});
        stage().lesson().open(parseLesson(R"({"format":1,"size":4,"method":"ours"})"));
        QVERIFY(playback().search()->method().isPlain());
        QVERIFY(writeLesson(stage().lesson().snapshot()).contains("ours"));
        QVERIFY_THROWS_EXCEPTION(Failure,
                                 parseLesson(R"({"format":2,"size":4,"method":{"prune":"best"}})"));
    }

    void bothBoardsMoveTogetherByQueensPlaced()
    {
        choose("showCompare");
        press(Qt::Key_Right, {}, 7);
        press(Qt::Key_Left, {}, 2);
        QVERIFY(waitForRace());
        for (const Standing::Side &side : race().standing().sides)
            QCOMPARE(side.position().counters.placed, Count{5});
        QCOMPARE(stepNumber(), Count{0});

        QToolTip::showText({}, "About the step before");
        press(Qt::Key_S);
        QVERIFY(waitForRace());
        QVERIFY(QTest::qWaitFor([] { return !QToolTip::isVisible(); }));
        QCOMPARE(race().place(), Count{75});
        QCOMPARE(race().standing().verdict({}).headline,
                 "Fewest squares first is ahead: 1 solution to 0.");

        stage().view.set(setting::speed, Speed::top());
        press(Qt::Key_Space);
        QVERIFY(waitForRace());
        QCOMPARE(race().standing().verdict({}).detail,
                 "Queens placed to the first solution: 113 on the left, 75 on the right. "
                 "To the end: 2,056 and 1,360.");
        QTest::mouseClick(&find<RaceTimeline>(), Qt::LeftButton);
        QVERIFY(waitForRace());
        QVERIFY(race().place() > 1000 && race().place() < 1060);
        choose("rightMethod.arc");
        QCOMPARE(race().place(), Count{0});
    }

    void nothingPlaysOnOutOfSight()
    {
        press(Qt::Key_Space);
        QVERIFY(playback().isPlaying());
        press(Qt::Key_6, Qt::ControlModifier);
        QVERIFY(!playback().isPlaying());
        press(Qt::Key_F5);
        refocus();
        press(Qt::Key_Space);
        QVERIFY(race().isPlaying());
        press(Qt::Key_Period);
        QVERIFY(!race().isPlaying());
    }

    void theComparisonHasItsTableAndExports()
    {
        choose("showCompare");
        const auto &page = find<ComparePage>();
        QVERIFY(waitFor([&] { return page.scoreboard().scores().isComplete(); }));
        const auto says = [&](const QString &line) {
            return waitFor(
                [&] { return find<QWidget>("scoreTable").accessibleDescription().contains(line); });
        };
        QVERIFY(says("Unused columns\t?\t?\t?"));
        press(Qt::Key_Right);
        QVERIFY(waitFor([&] {
            return race().standing().verdict({}).headline
                   == "Fewest squares first rules out 14 more squares ahead.";
        }));
        press(Qt::Key_S);
        QVERIFY(says("Unused columns\t113\t?\t?"));
        press(Qt::Key_End);
        QVERIFY(says("Unused columns\t113\t2,056\t5,508"));

        ExportRequest request = page.exports().sources.last().request;
        request.format = Format::forPictures().first();
        runExport(request, path("compare.png"), {});
        QCOMPARE(QImage(path("compare.png")).width(), 1920);
    }

    void aStrikingWorksheetsAnswersAreThoseOfTheReference()
    {
        const Method arc{Prune::Arc, Pick::Fewest};
        const std::vector<MethodEvent> events = referenceEvents(Puzzle(7), arc);
        const WorksheetRequest request{.kinds = {ExerciseKind::Strike, ExerciseKind::Trace},
                                       .size = 7,
                                       .copies = 3,
                                       .options = {.method = arc}};
        const Variants variants = exercisesFor(request, {});
        for (const std::vector<Exercise> &variant : variants.exercises) {
            const Exercise &exercise = variant.front();
            const MethodEvent &expected = events[exercise.start.number];
            QCOMPARE(exercise.start.strikes.size() + expected.left.size(),
                     (7 - expected.queens.size()) * 7);
            QVERIFY(exercise.steps.front().square == events[exercise.start.number + 1].square);
        }
        QCOMPARE(layOutWorksheets(request, variants, false).count, 6);
    }
};

QTEST_MAIN(MethodsTest)
#include "tst_methods.moc"
