#include "backtracking/code/codeview.h"
#include "backtracking/panesettings.h"
#include "features/search/neartree.h"
#include "features/search/searchview.h"
#include "features/solutions/filterpanel.h"
#include "features/solutions/solutiondetail.h"
#include "support/lessontest.h"
#include "widgets/pane.h"

#include <QMenuBar>
#include <QWindow>

using namespace nqueens;
using namespace nqueens::test;

class PresentingTest final : public LessonTest
{
    Q_OBJECT

    void present(Qt::KeyboardModifiers modifiers = {})
    {
        press(Qt::Key_F5, modifiers);
        QVERIFY(window().isFullScreen() && !window().menuBar()->isVisible());
        refocus();
    }

    QRect placeOf(const QWidget &widget) const
    {
        return {widget.mapTo(&window(), QPoint()), widget.size()};
    }

private slots:
    void pageDownAlonePlaysAWholeLesson()
    {
        openReady("lesson.2-size-4");
        press(Qt::Key_Plus, {}, 5);
        present(Qt::ShiftModifier);
        const QSignalSpy stepped(&playback(), &Playback::stepped);
        for (const Note &note : player().lesson().notes) {
            QVERIFY(waitUntilPaused());
            QCOMPARE(noteShown(), note.text);
            QCOMPARE(stepNumber(), note.step);
            press(Qt::Key_PageDown);
        }
        QCOMPARE(stepped.size(), 93);
        press(Qt::Key_PageUp);
        QCOMPARE(stepNumber(), Count{55});
        press(Qt::Key_Right);
        QCOMPARE(stepNumber(), Count{56});
        press(Qt::Key_Up, {}, 2);
        QCOMPARE(stepNumber(), Count{36});
    }

    void aSecondPressJumpsAndEveryReadyLessonRunsBothWays()
    {
        present();
        for (const QAction *action :
             window().findChildren<QAction *>(QRegularExpression("^lesson\\."))) {
            openReady(action->objectName());
            const Lesson lesson = player().lesson();
            for (const Note &note : lesson.notes) {
                const Transport &shown = stage().transports.shown();
                QVERIFY(waitFor([&] { return !shown.isMoving() && shown.isReady(); }));
                QCOMPARE(noteShown(), note.text);
                QCOMPARE(shown.place(), note.step);
                QVERIFY(playback().puzzle() == lesson.puzzleOf(note));
                QVERIFY(!note.text.contains("press", Qt::CaseInsensitive));
                press(Qt::Key_Down);
                if (shown.isPlaying())
                    press(Qt::Key_Down);
            }
            press(Qt::Key_PageUp, {}, int(lesson.notes.size()) - 1);
            QCOMPARE(noteShown(), lesson.notes.first().text);
            QVERIFY(!window().isWindowModified());
        }
    }

    void aFarNoteIsPlayedToBriskly()
    {
        openLesson(R"({"format":1,"size":8,"notes":[{"step":0},{"step":19000}]})");
        present();
        press(Qt::Key_PageDown);
        QVERIFY(playback().isPlaying() && playback().pace().stepsPerSecond() > 1000);
        QVERIFY(playback().options().speed == Speed::guided());
    }

    void theSolutionsTakeTheRoomOfTheirFilter()
    {
        choose("showSolutions");
        settleLayout();
        const auto &filter = *window().findChild<FilterPanel *>();
        const auto &detail = *window().findChild<SolutionDetail *>();
        QVERIFY(filter.isVisible() && detail.width() < window().width() / 3);
        present();
        settleLayout();
        QVERIFY(!filter.isVisible() && detail.width() > window().width() * 2 / 5);
    }

    void blankingKeepsThePlace()
    {
        present();
        press(Qt::Key_PageDown, {}, 2);
        press(Qt::Key_Down, {}, 2);
        press(Qt::Key_Up);
        for (const Qt::Key key : {Qt::Key_B, Qt::Key_Period}) {
            press(key);
            QCOMPARE(window().grab().toImage().pixelColor(window().rect().center()), Qt::black);
            press(key == Qt::Key_B ? key : Qt::Key_PageDown);
            QVERIFY(!find<QWidget>("curtain").isVisible());
        }
        press(Qt::Key_F5, Qt::ShiftModifier);
        QVERIFY(window().isFullScreen());
        QCOMPARE(stepNumber(), Count{3});
        press(Qt::Key_Escape);
        QVERIFY(!window().isFullScreen() && window().menuBar()->isVisible());
        refocus();
        press(Qt::Key_B);
        QCOMPARE(playback().step().event, Event::Backtrack);
    }

    void panesAreWholeAndTheControlsCoverNothing()
    {
        choose("animate");
        setSize(14);
        playback().seek({.step = 5000});
        present();
        press(Qt::Key_T);
        const auto &tree = find<NearTree>();
        QVERIFY(waitFor([&] { return tree.isUpToDate() && tree.shownStep() == 5000; }));
        for (std::size_t node = 0; node < tree.nodes().size(); ++node)
            QVERIFY(QRectF(tree.rect()).contains(tree.rectOf(node).center()));

        press(Qt::Key_C);
        QVERIFY(find<Pane>("code").isVisible() && !find<Pane>("tree").isVisible());
        QVERIFY(!find<Pane>("code").findChild<QWidget *>("paneHeader")->isVisible());
        const auto &code = *find<Pane>("code").findChild<CodeView *>();
        for (const CodeLanguage &language : CodeLanguage::all()) {
            stage().view.set(setting::listing, language.id());
            settleLayout();
            for (int line = 0; line < code.count(); ++line) {
                for (const QString &piece : code.piecesOf(line))
                    QVERIFY(code.fontMetrics().horizontalAdvance(piece) + 20
                            < code.viewport()->width());
            }
        }

        const auto &controls = find<QWidget>("presentationControls");
        const QRect board = placeOf(find<SearchView>());
        QVERIFY(!controls.isVisible());
        QTest::mouseMove(window().windowHandle(), {100, 100});
        QVERIFY(waitFor([&] { return controls.isVisible(); }));
        settleLayout();
        QCOMPARE(placeOf(find<SearchView>()), board);
        QVERIFY(!placeOf(controls).intersects(
            placeOf(*find<SearchView>().parentWidget()->parentWidget())));
    }
};

QTEST_MAIN(PresentingTest)
#include "tst_presenting.moc"
