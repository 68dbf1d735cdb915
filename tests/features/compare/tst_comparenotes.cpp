#include "features/compare/comparepage.h"
#include "support/lessontest.h"
#include "support/program.h"

#include "support/lessontext.h"
#include <QJsonArray>
#include <QJsonDocument>

using namespace nqueens;
using namespace nqueens::test;

class CompareNotesTest final : public LessonTest
{
    Q_OBJECT

    const Race &race() const { return find<ComparePage>().race(); }
    [[nodiscard]] bool waitForPlace(Count place) const
    {
        return waitFor([&] { return !race().isMoving() && race().place() == place; });
    }

private slots:
    void aNoteKeepsItsPlaceInTheRaceAndExportsAsTheComparison()
    {
        openLesson(R"({"format":2,"size":6,"view":{"page":"compare","speed":"30"}})");
        press(Qt::Key_Right, {}, 3);
        QVERIFY(waitForPlace(3));
        writeNote("Three each");
        press(Qt::Key_Right, {}, 4);
        QVERIFY(waitForPlace(7));
        writeNote("Seven each");
        save();

        openLesson(contentOf(path("lesson.nqueens")));
        QVERIFY(waitForPlace(3));
        QCOMPARE(noteShown(), "Three each");
        press(Qt::Key_Space);
        QVERIFY(waitForPlace(7));
        QCOMPARE(noteShown(), "Seven each");
        press(Qt::Key_F5);
        refocus();
        press(Qt::Key_PageUp);
        QVERIFY(waitForPlace(3));

        QCOMPARE(runProgram({"render", "--puzzle", path("lesson.nqueens"), "--notes", "-o",
                             path("notes.pdf")})
                     .status,
                 0);
        const QString text = runTool("pdftotext", {path("notes.pdf"), "-"});
        QVERIFY2(text.count("Placed: 3.") == 2 && text.count("Placed: 7.") == 2, qPrintable(text));
    }

    void anOlderNoteHasAStepThatIsNoPlaceInTheRace()
    {
        Lesson lesson = parseLesson(
            R"({"format":2,"size":6,"notes":[{"step":90,"text":"a","view":{"page":"compare"}}]})");
        QCOMPARE(lesson.notes[0].step, Count{0});
        lesson.notes[0].step = 5;
        const QJsonValue note = QJsonDocument::fromJson(writeLesson(lesson))["notes"][0];
        QVERIFY(note["step"] == 90 && note["place"] == 5);
    }
};

QTEST_MAIN(CompareNotesTest)
#include "tst_comparenotes.moc"
