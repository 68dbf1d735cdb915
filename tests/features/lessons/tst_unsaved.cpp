#include "core/settings.h"
#include "features/play/puzzleeditor.h"
#include "support/lessontest.h"

#include <QDirIterator>

using namespace nqueens;
using namespace nqueens::test;

class UnsavedTest final : public LessonTest
{
    Q_OBJECT

    static constexpr auto oneNote =
        R"({"format":1,"size":8,"title":"L","notes":[{"step":0,"text":"first"}]})";

    QStringList copies(const QString &folder) const
    {
        QStringList found;
        for (QDirIterator walk(path(folder), {"*.nqueens"}, QDir::Files,
                               QDirIterator::Subdirectories);
             walk.hasNext();)
            found << walk.next();
        return found;
    }

private slots:
    void aQueenSetUpBesideANoteIsSaved()
    {
        openLesson(oneNote);
        press(Qt::Key_3, Qt::ControlModifier);
        press(Qt::Key_Return);
        QVERIFY(window().isWindowModified());
        save();
        QVERIFY(saved().puzzle.isGiven({0, 0}) && saved().notes.size() == 1);
    }

    void aBoardThatWouldMoveNotesIsSavedBesideThem()
    {
        openLesson(R"({"format":1,"size":8,"notes":[{"step":35,"text":"Why?"}]})");
        press(Qt::Key_3, Qt::ControlModifier);
        press(Qt::Key_Return);
        setSize(6);
        setSize(8);
        press(Qt::Key_Q, Qt::ControlModifier);
        answer("Save");
        QVERIFY(waitFor([&] { return !window().isVisible(); }));
        QVERIFY(saved().puzzle.isEmpty());
        closeWindow();
        openWindow();
        openLesson(contentOf(path("lesson.nqueens")));
        QVERIFY(player().boardToEdit().isGiven({0, 0}) && !window().isWindowModified());
    }

    void clearingIsAChangeAndUndoingItIsNone()
    {
        openLesson(R"({"format":1,"size":8,"queens":[[5,2]]})");
        press(Qt::Key_3, Qt::ControlModifier);
        choose("clearPuzzle");
        QVERIFY(window().isWindowModified());
        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!window().isWindowModified());
        choose("clearPuzzle");
        save();
        QVERIFY(saved().puzzle == Puzzle(8));
    }

    void undoStaysInItsLessonAndTakesTheSizeAlong()
    {
        openLesson(R"({"format":1,"size":8,"queens":[[5,2]]})");
        openLesson(R"({"format":1,"size":6,"queens":[[1,2]]})");
        choose("showEditor");
        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(find<PuzzleEditor>().puzzle().isGiven({0, 1}) && !window().isWindowModified());

        setSize(7);
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(playback().puzzle().size(), 6);
        QVERIFY(find<PuzzleEditor>().puzzle().isGiven({0, 1}) && !window().isWindowModified());
        press(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(playback().puzzle().size(), 7);
    }

    void savingDuringAJumpKeepsItsStep()
    {
        openLesson(R"({"format":1,"size":32,"step":9000000000000000000})");
        QCOMPARE(playback().state(), Playback::State::Seeking);
        save();
        QCOMPARE(saved().step, Count{9'000'000'000'000'000'000});
    }

    void aFileThatChangedOnDiskIsNotReplacedUnasked()
    {
        openLesson(oneNote);
        writeNote("mine");
        save();
        writeNote("again");
        save();
        store(path("lesson.nqueens"), "a colleague's");
        writeNote("more");
        press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(answer("Cancel").contains("changed on disk"));
        QCOMPARE(contentOf(path("lesson.nqueens")), "a colleague's");
        press(Qt::Key_Q, Qt::ControlModifier);
        answer("Save");
        answer("Replace");
        QVERIFY(waitFor([&] { return !window().isVisible(); }));
        QCOMPARE(saved().notes.last().text, "more");
    }

    void aLessonThatIsSavedOnTheWayToOpeningItKeepsItsChanges()
    {
        openLesson(oneNote);
        writeNote("second");
        const QSignalSpy opened(&player(), &LessonPlayer::opened);
        drop(path("lesson.nqueens"));
        answer("Save");
        QVERIFY(waitFor([&] { return !opened.isEmpty(); }));
        QCOMPARE(player().lesson().notes.size(), 2);
        refocus();
        writeNote("third");
        save();
        QCOMPARE(saved().notes.size(), 3);
    }

    void aHalfTypedNoteIsOfferedAfterACrash()
    {
        openLesson(oneNote);
        press(Qt::Key_B);
        typeNote("half a thou");
        QVERIFY(waitFor([&] {
            return !copies("settings").isEmpty()
                   && contentOf(copies("settings").first()).contains("half a thou");
        }));
        const QString copy = copies("settings").first();
        const QByteArray left = contentOf(copy);
        press(Qt::Key_Escape);
        answer("Discard");
        QVERIFY(waitFor([&] { return copies("settings").isEmpty(); }));
        closeWindow();

        store(copy, left);
        openWindow();
        QVERIFY(answer("Later").contains("“L”"));
        closeWindow();
        openWindow();
        answer("Recover");
        QVERIFY(waitFor([&] { return window().isWindowModified(); }));
        save();
        QCOMPARE(saved().notes.last().text, "half a thou");
        QVERIFY(!saved().source.contains("recoveredFrom"));
        closeWindow();
        QVERIFY(copies("settings").isEmpty());
    }

    void workThatWasGivenUpLeavesNoCopy()
    {
        writeNote("a whim");
        QVERIFY(waitFor([&] { return !copies("settings").isEmpty(); }));
        press(Qt::Key_Q, Qt::ControlModifier);
        answer("Discard");
        QVERIFY(waitFor([&] { return !window().isVisible(); }));
        closeWindow();
        QVERIFY(copies("settings").isEmpty());
    }

    void endingWithoutAQuestionLeavesTheLatestWork()
    {
        {
            LessonStage other;
            const MainWindow ended(other);
            other.lesson().addNote("at the last moment");
        }
        QVERIFY(contentOf(copies("settings").value(0)).contains("at the last moment"));
    }

    void workLeftOnAnotherComputerIsOfferedAndDamageIsNamed()
    {
        closeWindow();
        const QDir folder(folderOfSettings() + "/recovery");
        QVERIFY(folder.mkpath("."));
        store(folder.filePath("a.nqueens"), oneNote);
        store(folder.filePath("a.nqueens.lock"),
              "1\nnqueens\nstaff-room\nanother-machine\nanother-boot\n");
        store(folder.filePath("b.nqueens"), QByteArray(oneNote).left(40));
        openWindow();
        QVERIFY(answer("Keep it").contains("b.nqueens: Line 1"));
        QVERIFY(answer("Recover").contains("staff-room"));
        QVERIFY(waitFor([&] { return window().isWindowModified(); }));
        QCOMPARE(noteShown(), "first");
        QVERIFY(folder.exists("b.nqueens"));
    }

    void theCopyOfARunningWindowIsNotOffered()
    {
        writeNote("mine");
        QVERIFY(waitFor([&] { return !copies("settings").isEmpty(); }));
        LessonStage other;
        const Recovery::Origin origin;
        Recovery recovery(other.lesson(), origin);
        qsizetype offered = -1;
        recovery.findLeftWork([&](const QList<Recovery::Found> &left) { offered = left.size(); });
        QVERIFY(waitFor([&] { return offered >= 0; }));
        QCOMPARE(offered, 0);
    }
};

QTEST_MAIN(UnsavedTest)
#include "tst_unsaved.moc"
