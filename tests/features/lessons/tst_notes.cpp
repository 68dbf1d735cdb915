#include "features/play/playpage.h"
#include "features/search/searchtimeline.h"
#include "features/search/searchview.h"
#include "features/solutions/solutiondetail.h"
#include "support/lessontest.h"
#include "widgets/timeline.h"

#include "features/lessons/slidestrip.h"
#include "support/lessontext.h"
#include "widgets/picturebox.h"
#include <QComboBox>
#include <QLabel>
#include <QPlainTextEdit>

using namespace nqueens;
using namespace nqueens::test;

class NotesTest final : public LessonTest
{
    Q_OBJECT

    QStringList texts() const
    {
        QStringList all;
        for (const Note &note : player().lesson().notes)
            all << note.text;
        return all;
    }

    QRect boardPlace() const
    {
        settleLayout();
        const QWidget &board = find<SearchView>();
        return {board.mapTo(&window(), QPoint()), board.size()};
    }

private slots:
    void eachNoteKeepsItsViewAndTheLessonOpensAtTheFirst()
    {
        openLesson(R"({"format":1,"size":4})");
        press(Qt::Key_B);
        press(Qt::Key_T);
        writeNote("tree");
        press(Qt::Key_S);
        press(Qt::Key_T);
        press(Qt::Key_C);
        writeNote("code");
        save();
        openLesson(contentOf(path("lesson.nqueens")));
        QCOMPARE(stepNumber(), Count{9});
        QCOMPARE(stage().view[setting::panes], QStringList("tree"));

        choose("theme.contrast");
        press(Qt::Key_Plus);
        const Speed chosen = playback().options().speed;
        press(Qt::Key_N);
        QCOMPARE(stage().view[setting::panes], QStringList("code"));
        QVERIFY(stage().view[setting::theme] == "contrast" && playback().options().speed == chosen
                && !chosen.isGuided());
    }

    void aNoteGoesAwayAndTheBoardStays()
    {
        openLesson(
            R"({"format":1,"size":4,"step":2,"notes":[{"step":0,"text":"short"},{"step":55,"text":")"
            + QByteArray("Many words. ").repeated(40) + R"("}]})");
        QCOMPARE(stepNumber(), Count{0});
        QCOMPARE(noteShown(), "short");
        const QRect board = boardPlace();
        press(Qt::Key_S);
        QCOMPARE(noteShown(), "The next note is at step 55.");
        QCOMPARE(boardPlace(), board);
        press(Qt::Key_S);
        QVERIFY(noteShown().startsWith("Many"));
        QCOMPARE(boardPlace(), board);
        press(Qt::Key_End);
        press(Qt::Key_N, Qt::ShiftModifier);
        QCOMPARE(stepNumber(), Count{55});
    }

    void longWordsWrapAndRightToLeftTextShows()
    {
        window().resize(800, 570);
        for (const QByteArray &text : {QByteArray(300, 'w'), QByteArray("שלום <b>עולם</b>")}) {
            openLesson(R"({"format":1,"size":8,"notes":[{"text":")" + text + R"("}]})");
            settleLayout();
            const auto &note = find<QTextEdit>("note");
            QCOMPARE(noteShown(), QString(text));
            QVERIFY(note.document()->size().width() <= note.viewport()->width());
            const QImage picture = note.viewport()->grab().toImage();
            QImage blank = picture;
            blank.fill(picture.pixel(picture.rect().bottomLeft()));
            QVERIFY(picture != blank);
        }
    }

    void theListReordersEditsAndDeletesWithUndo()
    {
        openLesson(
            R"({"format":1,"size":4,"view":{"panes":[]},"notes":[{"step":0,"text":"a"},{"step":9,"text":"b","view":{"panes":["tree"]}},{"step":35,"text":"c"}]})");
        press(Qt::Key_T, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(waitFor([&] { return find<SlideStrip>().hasFocus(); }));
        press(Qt::Key_Down);
        QCOMPARE(stepNumber(), Count{9});
        press(Qt::Key_Up, Qt::AltModifier);
        QCOMPARE(texts(), QStringList({"b", "a", "c"}));
        QVERIFY(player().lesson().viewOf(1)[setting::panes].isEmpty());
        press(Qt::Key_Delete);
        QCOMPARE(player().lesson().viewOf(1)[setting::panes], QStringList("tree"));
        click(*find<QPlainTextEdit>("noteText").viewport());
        press(Qt::Key_End);
        type("xyz");
        QCOMPARE(texts(), QStringList({"axyz", "c"}));
        find<SlideStrip>().setFocus();
        press(Qt::Key_Z, Qt::ControlModifier, 3);
        QCOMPARE(texts(), QStringList({"a", "b", "c"}));
        QVERIFY(!window().isWindowModified());
        press(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(texts(), QStringList({"b", "a", "c"}));
    }

    void theStripShowsEachSlideAndSaysWhenOneIsCrowded()
    {
        openLesson(
            R"({"format":1,"size":8,"notes":[{"step":9,"text":"a","cue":7,"approach":"mine"},{"step":30,"text":"b","view":{"panes":["tree","code","statistics"]}}]})");
        choose("listNotes");
        QVERIFY(waitFor([&] {
            return find<SlideStrip>().hasFocus() && !find<PictureBox>().picture().isNull();
        }));
        QVERIFY(!find<QLabel>("crowded").isVisible());
        const QImage first = find<PictureBox>().picture();
        click(*find<QPlainTextEdit>("noteText").viewport());
        type(" more");
        QVERIFY(waitFor([&] { return find<PictureBox>().picture() != first; }));

        find<SlideStrip>().setFocus();
        press(Qt::Key_Down);
        QVERIFY(waitFor([&] { return find<QLabel>("crowded").isVisible(); }));
        click(*find<QPlainTextEdit>("noteCue").viewport());
        type("Ask the back row");
        QTest::keyClick(&find<QComboBox>("noteApproach"), Qt::Key_Down);
        const Lesson kept = parseLesson(writeLesson(player().snapshot()));
        QVERIFY(kept.notes[1].cue == "Ask the back row"
                && kept.notes[1].approach == Approach::Steps);
        QVERIFY(kept.notes[0].source["cue"] == 7 && kept.notes[0].source["approach"] == "mine");
    }

    void aNewNoteIsMarkdownAndAnOldOneStaysAsTyped()
    {
        openLesson(R"({"format":1,"size":4,"notes":[{"text":"2*3*4 and **this**"}]})");
        QCOMPARE(noteShown(), "2*3*4 and **this**");
        writeNote("**Bold** <img src=x> `a[1]`");
        QCOMPARE(noteShown(), "Bold <img src=x> a[1]");
        save();
        QVERIFY(!saved().notes[0].isMarkdown && saved().notes[1].isMarkdown);

        for (const char *typed :
             {"8. Dame", "> 90 solutions", "# of queens", "1. a\nThat is all", "1. a\n2. b\n92. c"})
            QCOMPARE(RichText::fromMarkdown(typed).text().simplified(),
                     QString(typed).simplified());
        QCOMPARE(
            RichText::fromMarkdown(
                "*One*\ntwo & <b>\n- a\n- **b**\n\n1. c\n\n![x](http://x/y.png) [z](http://z) `n`")
                .html(),
            "<i>One</i>\ntwo &amp; &lt;b&gt;\n• a\n• <b>b</b>\n1. c\nhttp://x/y.png z (http://z) "
            "<code>n</code>");
    }

    void aNoteOnTheSolutionsPageSelectsItsSolution()
    {
        openReady("lesson.5-classes");
        press(Qt::Key_N, {}, 2);
        QVERIFY(waitFor([&] { return find<QLabel>("solutionTitle").text() == "Solution 92"; }));
    }

    void aNoteSelectsItsSolution_data()
    {
        QTest::addColumn<int>("size");
        QTest::addColumn<QString>("method");
        QTest::newRow("numbered otherwise by its method") << 8 << "method.order.middle";
        QTest::newRow("in a search that is out of reach") << 19 << "method.plain";
    }

    void aNoteSelectsItsSolution()
    {
        QFETCH(const int, size);
        QFETCH(const QString, method);
        setSize(size);
        choose(method);
        writeNote("start");
        for (int found = 0; found < 2; ++found) {
            press(Qt::Key_S);
            QVERIFY(waitUntilPaused());
        }
        std::vector<Square> expected = playback().position().queens;
        std::ranges::sort(expected);
        choose("showSolutions");
        writeNote("this one");
        press(Qt::Key_P);
        press(Qt::Key_N);
        const auto &detail = find<SolutionDetail>();
        QVERIFY(waitFor([&] {
            return detail.entry().value_or(SolutionBrowser::Entry()).queens.squares() == expected;
        }));
        QVERIFY(detail.isVisible());
    }

    void aChallengeLeavesTheLessonWhereItWas()
    {
        openReady("lesson.3-first-of-8");
        press(Qt::Key_N, {}, 2);
        choose("nextChallenge");
        QCOMPARE(playback().puzzle().size(), 4);
        press(Qt::Key_1, Qt::ControlModifier);
        QCOMPARE(noteShown(), player().lesson().notes[2].text);
        QVERIFY(playback().puzzle() == Puzzle(8) && stepNumber() == 24);
    }

    void aGameAfterAChallengeHasTheSizeThatIsShown()
    {
        openReady("lesson.3-first-of-8");
        choose("nextChallenge");
        choose("showSearch");
        find<PlayPage>().startAt({0, 0});
        QCOMPARE(find<PlayPage>().game().puzzle().size(), 8);
        QCOMPARE(playback().puzzle().size(), 8);
    }

    void everyNoteHasItsMark()
    {
        QByteArrayList notes;
        for (int step = 0; step < 3000; ++step)
            notes << "{\"step\":" + QByteArray::number(step < 2999 ? step : 9000) + "}";
        openLesson(R"({"format":1,"size":24,"step":3,"notes":[)" + notes.join(',') + "]}");
        settleLayout();
        auto &timeline = find<SearchTimeline>();
        const QImage picture = timeline.grab().toImage();
        for (const Count step : {500, 1500, 2900, 9000})
            QCOMPARE(picture.pixelColor(qRound(timeline.xOf(step)) - 1, 9),
                     stage().appearance.theme().attack);
    }

    void aLessonSaysThatItBorrowsTheConventionAndGivesItBack()
    {
        const Convention own{Fill::Columns, Numbering::FromZero};
        choose("byColumns");
        choose("fromZero");
        openReady("lesson.2-size-4");
        QVERIFY(playback().convention() == Convention());
        QVERIFY(find<QLabel>("borrowedConvention").isVisible());
        stage().lesson().goToNote(1);
        QVERIFY(waitFor([this] { return !find<QLabel>("borrowedConvention").isVisible(); }));
        click(button("hideNote"));
        QVERIFY(playback().convention() == own);
        press(Qt::Key_N);
        QVERIFY(playback().convention() == Convention());
        setSize(6);
        QVERIFY(playback().convention() == own);

        openReady("lesson.1-size-3");
        openReady("lesson.6-nauck");
        closeWindow();
        openWindow();
        QVERIFY(playback().convention() == own);
    }

    void aLessonOpensAtItsFirstNoteWhateverStepItNames()
    {
        for (const char *step : {"", R"("step":20,)", R"("step":500,)"}) {
            openLesson(
                R"({"format":1,"size":8,)" + QByteArray(step)
                + R"("notes":[{"step":7,"size":4,"text":"first"},{"step":20,"text":"next"}]})");
            QCOMPARE(noteShown(), "first");
            QVERIFY(stepNumber() == 7 && playback().puzzle().size() == 4);
        }
    }

    void aNewNoteNeverReplacesAnother()
    {
        QStringList written;
        for (const char *page : {"showCompare", "showCompare", "showSolutions", "showSolutions"}) {
            choose(page);
            press(Qt::Key_Right);
            written << QString("note %1").arg(written.size());
            writeNote(written.last());
            QCOMPARE(noteShown(), written.last());
        }
        press(Qt::Key_F2);
        QVERIFY(waitFor(
            [] { return QApplication::activeWindow() == QApplication::activeModalWidget(); }));
        type(", amended");
        written.last() += ", amended";
        QStringList kept;
        for (const Note &note : player().lesson().notes)
            kept << note.text;
        QCOMPARE(kept, written);
    }
};

QTEST_MAIN(NotesTest)
#include "tst_notes.moc"
