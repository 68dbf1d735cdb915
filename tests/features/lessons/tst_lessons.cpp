#include "core/failure.h"
#include "index/solutions.h"
#include "notation/stepwriter.h"
#include "support/mutation.h"
#include "support/posix.h"
#include "support/program.h"

#include "support/lessontext.h"
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

using namespace nqueens;
using namespace nqueens::test;

class LessonsTest final : public QObject
{
    Q_OBJECT

    // A lesson of format 1. It must open, whole, in every later version: never change it.
    static constexpr auto format1 =
        R"({"format":1,"size":8,"title":"Nauck ♛","queens":[[5,2],[4,4]],
        "blocked":[[1,1]],"by":"columns","step":5000000000,"school":{"room":12},
        "view":{"panes":["tree"],"theme":"dark","speed":"8","listing":"java","later":true},
        "notes":[{"step":35,"text":"<b>Look</b>","colour":"red"},{"step":2,"text":"Small","size":4,"view":{"c64":true}}]})";

    static constexpr auto grid =
        "*.......\n........\n........\n...Q....\n.Q......\n........\n........\n........\n";
    static constexpr auto param = "language ESSENCE' 1.0\n$ Nauck\nletting n = 8\nletting init = "
                                  "[[4,1],\n[3,3]]\nletting blocks = [[1,1]]\n";

    static QString problemWith(const QByteArray &bytes)
    {
        try {
            parseLesson(bytes);
        } catch (const Failure &failure) {
            return failure.message();
        }
        return {};
    }

private slots:
    void aFormat1LessonOpensAndSurvivesSavingWhole()
    {
        const Lesson lesson = parseLesson(format1);
        QCOMPARE(lesson.title, "Nauck ♛");
        QVERIFY(lesson.puzzle.isGiven({4, 1}) && lesson.puzzle.isBlocked({0, 0})
                && lesson.fill == Fill::Columns);
        QCOMPARE(lesson.step, Count{5'000'000'000});
        QCOMPARE(lesson.notes[0].text, "<b>Look</b>");
        QVERIFY(lesson.puzzleOf(lesson.notes[1]) == Puzzle(4));

        QJsonObject expected = QJsonDocument::fromJson(format1).object();
        expected["format"] = 2;
        expected["queens"] = QJsonArray{QJsonArray{4, 4}, QJsonArray{5, 2}};
        QCOMPARE(QJsonDocument::fromJson(writeLesson(lesson)).object(), expected);
    }

    void everyKindOfFileReadsTheSameHoweverItWasSaved()
    {
        const Puzzle expected = parseLesson(format1).puzzle;
        for (const QString text : {format1, grid, param}) {
            const QString untidy = "\r\n" + text.toLower().replace("\n", "\r\n\r\n");
            QVERIFY(parseLesson(text.toUtf8()).puzzle == expected);
            for (const auto encoding :
                 {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE})
                QVERIFY(
                    parseLesson(
                        QStringEncoder(encoding, QStringConverter::Flag::WriteBom).encode(untidy))
                        .puzzle
                    == expected);
        }
    }

    void damageIsNamedWithItsPlace_data()
    {
        QTest::addColumn<QByteArray>("content");
        const auto row = [](const char *message, const QByteArray &content) {
            QTest::newRow(message) << content;
        };
        row("empty", "\n");
        row("binary", QByteArray("\x89PNG\0\0\1\2\3\4\5", 11));
        row("not Unicode", "{\"format\":1,\"size\":4,\"title\":\"\xB0\xCB\xBB\xCA\xBA\xF3\"}");
        row("save it from there as UTF-8", "{\"format\":1,\"size\":4,\"title\":\"Lösung \xE9\"}");
        row("4 MB", QByteArray(5'000'000, '.'));
        row("Line 2: 'X'", "..\n.x");
        row("Line 3: The row has 2", "...\n\n..\n...");
        row("after 2 of its 3", "...\n...");
        row("Line 2: The square is off", "letting n = 4\nletting init = [[4,0]]");
        row("Line 1: Expected a number from 1 to 32", "letting n = 60");
        row("the end of the file", "letting n = 4\nletting blocks = [[1,1],");
        row("Line 2: The JSON", "{\"format\":1,\n\"size\":}");
        const QByteArray lesson = "{\"format\":1,\n\"size\":4}\n";
        row("Line 1: This is a comment", "// For letting them try\n" + lesson);
        row("Line 2: This is a comment", "\n# Week 3\n" + lesson);
        row("Line 3: This is a comment", lesson + "/* the end */");
        row("Line 4: This is a comment", "..\n..\n\n; two by two");
        row("Line 1: This is a Markdown fence", "```json\n" + lesson + "```\n");
        row("Line 3: This is a Markdown fence", lesson + "```\n");
        row("Line 2: A lesson starts here", "Here is the lesson:\n" + lesson);
        row("Line 1: '#' is no square", "#Q\n..");
        row("Excluded Diagonals", "n =  4\nnumdiags =  1\ndiags =  [[4, 1]]\n");
        row("another problem", "letting n = 4\nletting diags = [[4, 1]]\n");
        row("The row has 1 square, but", "..\n.");
        row("Expected '=' or 'be', but found '4'.", "letting n 4");
        row("Upgrade", R"({"format":3,"size":99})");
        row("\"size\" must be", R"({"format":1,"size":4.5})");
        row("Entry 2 of \"queens\"", R"({"format":1,"size":4,"queens":[[1,1],[5,1]]})");
        row("\"step\" of note 1", R"({"format":1,"size":4,"notes":[{"step":-1}]})");
    }

    void damageIsNamedWithItsPlace()
    {
        QFETCH(QByteArray, content);
        QVERIFY2(problemWith(content).contains(QTest::currentDataTag()),
                 qPrintable(problemWith(content)));
    }

    void mutatedFilesAreReadOrRefused()
    {
        std::mt19937 random(9);
        int refused = 0;
        for (int round = 0; round < 6000; ++round) {
            const QByteArray bytes = mutated(std::array{format1, grid, param}[round % 3], random);
            if (!problemWith(bytes).isEmpty())
                ++refused;
            else
                QVERIFY(parseLesson(writeLesson(parseLesson(bytes))).puzzle
                        == parseLesson(bytes).puzzle);
        }
        QVERIFY(refused > 1000 && refused < 6000);
    }

    void everyReadyNoteSitsOnItsEvent()
    {
        const QFileInfoList files = QDir(":/lessons").entryInfoList();
        QCOMPARE(files.size(), 14);
        for (const QFileInfo &file : files) {
            const Lesson lesson = readLessonFile(file.filePath());
            QVERIFY(lesson.notes.size() >= 5 && !lesson.title.isEmpty());
            // These are played through in the tests of their own pages.
            if (lesson.view[setting::page] == "repair" || lesson.view[setting::page] == "follow")
                continue;
            for (const Note &note : lesson.notes) {
                const Step step =
                    Index(lesson.puzzleOf(note), lesson.methodOf(note)).seek({.step = note.step});
                QCOMPARE(step.number(), note.step);
                QCOMPARE(QString::fromUtf8(eventName(step.event)), note.source["event"].toString());
            }
        }
    }

    void commandsReadPuzzleFiles()
    {
        const QTemporaryDir folder;
        const QString file = folder.filePath("nauck.param");
        store(file, param);
        QCOMPARE(runProgram({"solve", "--puzzle", file}).out,
                 "[5 1 8 4 2 7 3 6]\n[5 7 1 4 2 8 6 3]\n");
        QCOMPARE(runProgram({"solve", "8", "--puzzle", file}).status, 2);
        store(file, "Q.\n.Q");
        QVERIFY(runProgram({"solve", "--puzzle", file}).error.contains("attack each other"));
        QVERIFY(saysNotFound(runProgram({"solve", "--puzzle", file + 'x'}).error));
    }

    void anOwnKeyCalledMethodSurvivesTheNewFormat()
    {
        const Lesson saved = parseLesson(writeLesson(parseLesson(
            R"({"format":1,"size":4,"method":"socratic","notes":[{"method":{"by":"chalk"}}]})")));
        QCOMPARE(saved.source["ownMethod"].toString(), "socratic");
        QCOMPARE(saved.notes[0].source["ownMethod"]["by"].toString(), "chalk");
        QVERIFY(saved.method.isPlain());
    }
};

QTEST_GUILESS_MAIN(LessonsTest)
#include "tst_lessons.moc"
