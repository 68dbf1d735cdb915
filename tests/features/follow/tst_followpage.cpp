#include "features/follow/followboard.h"
#include "features/follow/followpage.h"
#include "features/follow/followtimeline.h"
#include "features/follow/outputview.h"
#include "features/lessons/slideview.h"
#include "support/lessontest.h"
#include "support/studentoutput.h"
#include "widgets/counterstrip.h"

#include <QClipboard>
#include <QLabel>
#include <QSpinBox>

#ifndef Q_OS_WIN
#include <sys/stat.h>
#endif

using namespace nqueens;
using namespace nqueens::test;

// Also runs under the thread sanitizer.
class FollowPageTest final : public LessonTest
{
    Q_OBJECT

    using Mistake = StudentProgram::Mistake;

    FollowPlayer &follower() const { return find<FollowPage>().player(); }
    QString said() const { return find<FollowBoard>().accessibleDescription(); }
    QString label(const char *name) const { return find<QLabel>(name).text(); }
    bool waitUntilRead() const
    {
        return waitFor([this] { return !follower().isBusy(); });
    }

    static QString outputOf(const StudentProgram &program, const char *form = "Python list")
    {
        return QString::fromStdString(
            StudentOutput(StudentRun(program), program.size, {printForm(form)}).text);
    }

    void paste(const QString &output) const
    {
        QGuiApplication::clipboard()->setText(output);
        choose("showFollow");
        press(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(follower().isBusy() && waitUntilRead());
    }

private slots:
    void withNothingLoadedItShowsTheLineToAdd()
    {
        choose("showFollow");
        QCOMPARE(label("guideHeadline"), "Watch your own program search");
        QVERIFY(!find<QAction>("play").isEnabled());
        click(button("copyPrint.Python"));
        QVERIFY(QGuiApplication::clipboard()->text().startsWith(
            R"(print("size", n, queens[:row + 1])"));

        click(button("pasteOutput"));
        QVERIFY(waitUntilRead());
        QCOMPARE(label("guideHeadline"), "This text holds no boards.");
        paste(outputOf({.size = 4}));
        QVERIFY(find<FollowBoard>().isVisible() && find<FollowBoard>().hasFocus());
        choose("closeOutput");
        QCOMPARE(label("guideHeadline"), "Watch your own program search");
    }

    void theKeysMoveThroughItAndTheLineFollows()
    {
        paste("size 4\n" + outputOf({.size = 4}));
        QCOMPARE(label("followVerdict"), "No findings");
        press(Qt::Key_Right, {}, 3);
        QCOMPARE(said(), "The queen is lifted from row 1, column 2.");
        QCOMPARE(find<OutputView>().marked().first, 4);
        press(Qt::Key_Left);
        QCOMPARE(said(), "A queen is placed at row 1, column 2. No queen attacks it.");
        press(Qt::Key_S);
        QCOMPARE(find<OutputView>().marked().first, 9);
        QVERIFY(said().startsWith("Solution 1"));
        QVERIFY(
            find<QWidget>("followBar").findChild<CounterStrip *>()->text().contains("Placed 8"));
        press(Qt::Key_Home);
        press(Qt::Key_Right);
        press(Qt::Key_O);
        QCOMPARE(said(), "The queen is lifted from row 0, column 0.");
        press(Qt::Key_End);
        QCOMPARE(said(), "The search runs to its end. No findings");
        QCOMPARE(stepNumber(), 0U);
    }

    void aClickGoesToALineOrASolution()
    {
        paste(outputOf({.size = 4}));
        auto &output = find<OutputView>();
        QTest::mouseClick(output.viewport(), Qt::LeftButton, {}, output.centreOf(3));
        QCOMPARE(follower().frame().after.queens, (std::vector<Square>{{0, 0}, {1, 3}}));
        press(Qt::Key_End);
        auto &shelf = find<QWidget>("followBelow");
        const QRectF second =
            followShelf(shelf.rect(), *follower().followed(), follower().frame().after)
                .cells()
                .at(1)
                .board;
        QTest::mouseClick(&shelf, Qt::LeftButton, {}, second.center().toPoint());
        QVERIFY(said().startsWith("Solution 2"));
        press(Qt::Key_T);
        QVERIFY(find<FollowBoard>().isVisible());
        QCOMPARE(shelf.accessibleName(), "Search tree");
    }

    void oneButtonGoesToTheFirstFindingWherePlayingPausesToo()
    {
        paste(outputOf({.size = 4, .mistake = Mistake::NoRisingTest}, "grid"));
        QVERIFY(label("followAccount").startsWith("Likely cause: the diagonal from top right"));
        click(button("firstFinding"));
        QCOMPARE(said(), "The queen at row 2, column 1 is attacked, but it is kept. The queen in "
                         "row 1 is on the same diagonal.");
        const MarkedLines marked = find<OutputView>().marked();
        QCOMPARE(std::pair(marked.first, marked.last), std::pair(36, 39));
        const Count first = follower().place();
        auto &timeline = find<FollowTimeline>();
        QCOMPARE(timeline.grab().toImage().pixelColor(static_cast<int>(timeline.xOf(first)), 6),
                 stage().appearance.theme().attack);
        press(Qt::Key_F);
        QVERIFY(follower().place() > first && said().contains("is attacked, but it is kept"));

        press(Qt::Key_Home);
        stage().view.set(setting::speed, Speed::top());
        press(Qt::Key_Space);
        QVERIFY(waitFor([this] { return !follower().isPlaying(); }));
        QCOMPARE(follower().place(), first);
    }

    void theSizeBoxSaysWhatTheOutputCannot()
    {
        paste(outputOf({.size = 6, .mistake = Mistake::ShortLoop}));
        QCOMPARE(find<QSpinBox>("size").value(), 5);
        QVERIFY(label("followAccount").contains("The output names no size"));
        setSize(6);
        QVERIFY(waitFor([this] { return label("followAccount").contains("ends too early"); }));
        QCOMPARE(playback().puzzle().size(), 8);
    }

    void theOutputScrollsToTheSizeThatIsChosen()
    {
        paste(outputOf({.size = 5}) + outputOf({.size = 6}));
        press(Qt::Key_Right);
        setSize(5);
        const auto &output = find<OutputView>();
        QVERIFY(waitFor([&] { return output.marked().first == 1; }));
        QVERIFY(output.viewport()->rect().contains(output.centreOf(1)));
    }

    void aFileThatIsGoneIsNamed()
    {
        stage().view.set(setting::followRequest, {path("gone.txt")});
        QVERIFY(waitFor(
            [this] { return label("guideDetail").contains("gone.txt: It cannot be read"); }));
    }

    void aPipePlaysWhileItsProgramRunsAndNeverHoldsTheWindow()
    {
#ifdef Q_OS_WIN
        QSKIP("Windows has no named pipes among its files.");
#else
        QCOMPARE(mkfifo(QFile::encodeName(path("pipe")), 0600), 0);
        stage().view.set(setting::speed, Speed::of(250));
        stage().view.set(setting::followRequest, {path("pipe")});
        QCOMPARE(label("guideHeadline"), "The program has printed no board yet.");
        QFile pipe(path("pipe"));
        QVERIFY(pipe.open(QFile::WriteOnly | QFile::Unbuffered));
        pipe.write("[0]\n[0, 2]\n[0, 3");
        QVERIFY(waitFor([this] { return follower().place() == 2; }));
        QCOMPARE(label("followVerdict"), "No findings so far");
        pipe.write("]\n[0, 3, 1]\n");
        QVERIFY(waitFor([this] { return follower().place() == 5; }));

        // The window that takes over in another language goes on reading.
        const std::any progress = find<FollowPage>().progress();
        closeWindow();
        openWindow();
        choose("showFollow");
        find<FollowPage>().resume(progress);
        QVERIFY(waitFor([this] { return follower().place() == 5; }));
        pipe.close();
        QVERIFY(waitFor([this] {
            return label("followAccount").startsWith("The output ends before every square");
        }));
#endif
    }

    void aNoteOnTheSearchIsAtNoStepOfTheProgram()
    {
        openLesson(R"({"format": 2, "size": 8, "notes": [
            {"step": 0, "text": "a", "view": {"page": "follow", "follow": {"name": "a", "output": "[0]"}}},
            {"step": 5, "text": "b", "view": {"page": "search"}}]})");
        QVERIFY(waitUntilRead());
        paste(outputOf({.size = 6}));
        QCOMPARE(noteShown(), "The next note is on another page.");
    }

    void aLessonKeepsItsRecordingOnce()
    {
        openLesson(R"({"format": 2, "size": 8})");
        const QString output = outputOf({.size = 6});
        paste(output);
        for (const char *text : {"one", "two"}) {
            press(Qt::Key_S);
            writeNote(text);
        }
        const Count second = follower().place();
        choose("showSearch");
        QVERIFY(stage().view.forLesson()[setting::followed].output.isEmpty());
        save();
        const QByteArray file = contentOf(path("lesson.nqueens"));
        QCOMPARE(file.count("[1, 3, 5, 0, 2, 4]"), 1);

        choose("closeOutput");
        openLesson(file);
        QVERIFY(waitUntilRead());
        QCOMPARE(follower().kept().output, output);
        QVERIFY(said().startsWith("Solution 1") && noteShown() == "one");
        press(Qt::Key_N);
        QVERIFY(follower().place() == second && noteShown() == "two");
    }

    void theClassWatchesGuessesAndThenSeesTheLine()
    {
        openReady("lesson.yours-1-find-the-bug");
        stage().view.set(setting::speed, Speed::of(250));
        press(Qt::Key_F5);
        refocus();
        press(Qt::Key_PageDown);
        using enum follow::Finding::Kind;
        qsizetype note = 0;
        const auto clickOn = [&] {
            ++note;
            return waitFor([&] {
                const bool isAtRest = follower().isReady() && !follower().isPlaying();
                if (isAtRest && player().noteAtThisStep() != note)
                    press(Qt::Key_PageDown);
                return isAtRest && follower().isReady() && player().noteAtThisStep() == note;
            });
        };
        for (const auto kind : {Attacked, Skipped, LeftBehind, Repeated}) {
            QVERIFY(note == 0 || clickOn());
            QVERIFY(clickOn());
            QCOMPARE(follower().followed()->findings().at(0).kind, kind);
            QCOMPARE(follower().findingAfter(0), follower().place());
            QVERIFY(!label("followAccount").contains("Likely cause"));
            QVERIFY(clickOn());
            QVERIFY(waitFor([this] {
                const Slide slide = find<SlideView>().slide();
                return !slide.panes.empty() && slide.panes[0].code
                       && slide.panes[0].code->marked == follower().kept().faultyLine - 1;
            }));
        }
    }
};

QTEST_MAIN(FollowPageTest)
#include "tst_followpage.moc"
