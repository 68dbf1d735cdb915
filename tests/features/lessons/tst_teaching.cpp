#include "features/lessons/lessonfiles.h"
#include "features/marking/handedfile.h"
#include "features/play/editboard.h"
#include "features/play/puzzleeditor.h"
#include "support/program.h"
#include "support/windowtest.h"
#include "widgets/pane.h"

#include "features/lessons/contents.h"
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QInputDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QTextEdit>
#include <QWindow>

using namespace nqueens;
using namespace nqueens::test;

class TeachingTest final : public WindowTest
{
    Q_OBJECT

    bool editorSays(const QString &text) const
    {
        return waitFor([&] { return find<EditBoard>().accessibleDescription().contains(text); });
    }

    QString noteShown() const { return find<QTextEdit>("note").toPlainText(); }

    void writeNote(const QString &text)
    {
        press(Qt::Key_T, Qt::ControlModifier);
        auto *dialog = qobject_cast<QInputDialog *>(QApplication::activeModalWidget());
        QVERIFY(dialog != nullptr);
        dialog->setTextValue(text);
        dialog->accept();
        refocus();
    }

private slots:
    void aNoteTakesTheColourOfANewTheme()
    {
        writeNote("Why?");
        stage().view.set(setting::theme, "dark");
        QCOMPARE(find<QTextEdit>("note").palette().text().color(), Theme::named("dark").text);
    }

    void notesPauseThePlayAndSurviveSaving()
    {
        setSize(5);
        press(Qt::Key_S);
        press(Qt::Key_C);
        QVERIFY(!window().isWindowModified());
        const Count noted = stepNumber();
        writeNote("<i>first</i>");
        QVERIFY(window().isWindowModified());
        press(Qt::Key_Home);
        press(Qt::Key_Q, Qt::ControlModifier);
        answer("Cancel");
        find<LessonFiles>().saveAs(path("mine.nqueens"));
        QVERIFY(waitFor([&] { return !window().isWindowModified(); }));

        press(Qt::Key_C);
        setSize(9);
        closeWindow();
        openWindow();
        QMenu &recent = find<QMenu>("recent");
        emit recent.aboutToShow();
        recent.actions().first()->trigger();
        QVERIFY(waitFor([&] { return playback().puzzle().size() == 5; }));
        QVERIFY(find<Pane>("code").isVisible());
        QCOMPARE(stepNumber(), noted);
        press(Qt::Key_Home);
        stage().view.set(setting::speed, Speed::top());
        press(Qt::Key_Space);
        QVERIFY(waitUntilPaused());
        QCOMPARE(stepNumber(), noted);
        QVERIFY(find<QWidget>("note").isVisible());
        QCOMPARE(noteShown(), "<i>first</i>");

        writeNote("second");
        press(Qt::Key_Q, Qt::ControlModifier);
        answer("Save");
        QVERIFY(waitFor([&] { return !window().isVisible(); }));
        QVERIFY(contentOf(path("mine.nqueens")).contains("second"));
    }

    void aBoardIsSavedEvenBeforeItIsSearched()
    {
        choose("showEditor");
        press(Qt::Key_Q);
        QVERIFY(window().isWindowModified());
        // Neither a second save nor a new lesson may overtake the first save.
        find<LessonFiles>().saveAs(path("draft.nqueens"));
        find<LessonFiles>().saveAs(path("draft.nqueens"));
        choose("newLesson");
        QVERIFY(waitFor([&] { return find<PuzzleEditor>().puzzle().isEmpty(); }));
        QVERIFY(readLessonFile(path("draft.nqueens")).puzzle.isGiven({0, 0}));
    }

    void notesStayWithTheSearchTheyWereWrittenFor()
    {
        choose("lesson.6-nauck");
        QVERIFY(waitFor([&] { return find<QWidget>("note").isVisible(); }));
        press(Qt::Key_N, {}, 2);
        click(button("hideNote"));
        press(Qt::Key_N);
        QCOMPARE(stage().lesson().currentNote().value_or(0), 3);

        choose("byColumns");
        choose("addNote");
        QVERIFY(answer("OK").contains("other order"));
        choose("showEditor");
        click(button("searchFromHere"));
        QVERIFY(stage().lesson().snapshot().fill == Fill::Rows);

        choose("showEditor");
        press(Qt::Key_X);
        click(button("searchFromHere"));
        QVERIFY(answer("Cancel").contains("no longer fit"));
        setSize(6);
        click(button("searchFromHere"));
        // The blocked square is kept as unsaved work, beside the puzzle of the notes.
        const Lesson kept = stage().lesson().snapshot();
        QVERIFY(kept.puzzle.isGiven({4, 1}) && kept.puzzle.blockedSquares().empty());
        QVERIFY(kept.draft.value_or(Puzzle()).isBlocked({0, 0}) && window().isWindowModified());
    }

    void aLessonKeepsItsPageAndTreeButNotItsHoldOnTheUser()
    {
        setSize(4);
        choose("theme.dark");
        choose("pane.tree");
        find<QComboBox>("treeMode").setCurrentIndex(1);
        choose("showSolutions");
        writeNote("about size 4");
        find<LessonFiles>().saveAs(path("mine.nqueens"));
        QVERIFY(waitFor([&] { return !window().isWindowModified(); }));

        choose("showSearch");
        setSize(12);
        QVERIFY(!find<QWidget>("note").isVisible());
        choose("theme.contrast");
        choose("animate");
        drop(path("mine.nqueens"));
        QVERIFY(waitFor([&] { return playback().puzzle().size() == 4; }));
        QVERIFY(find<QAction>("showSolutions").isChecked());
        choose("showSearch");
        QCOMPARE(find<QComboBox>("treeMode").currentData(), "unfolded");
        QCOMPARE(stage().appearance.theme().id, "contrast");
        QVERIFY(!playback().options().isAnimated);
    }

    void savingAsksBeforeItReplacesAFileUnderTheCompletedName()
    {
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        store(path("week3.nqueens"), "precious");
        choose("saveAs");
        find<QLineEdit>("fileNameEdit").setText(path("week3"));
        static_cast<QDialog &>(find<QFileDialog>()).accept();
        QVERIFY(answer("Cancel").contains("week3.nqueens already exists"));
        QCOMPARE(contentOf(path("week3.nqueens")), "precious");
    }

    void aDamagedFileLeavesTheWorkAlone()
    {
        press(Qt::Key_S);
        writeNote("mine");
        store(path("bad.nqueens"), "{\"format\":1,");
        drop(path("bad.nqueens"));
        QVERIFY(answer("OK").contains("Line 1"));
        QCOMPARE(stepNumber(), Count{1087});
        QCOMPARE(stage().lesson().lesson().notes.size(), 1);

        QGuiApplication::clipboard()->setText("q..\n..*\n..q");
        press(Qt::Key_V, Qt::ControlModifier);
        answer("Discard");
        QVERIFY(editorSays("attack each other"));
        QVERIFY(find<EditBoard>().isVisible());
    }
};

QTEST_MAIN(TeachingTest)
#include "tst_teaching.moc"
