#include "support/program.h"
#include "support/studentoutput.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

using namespace nqueens;
using namespace nqueens::test;

class FollowCommandTest final : public QObject
{
    Q_OBJECT

    static QByteArray outputOf(const StudentProgram &program,
                               const Printing &how = {printForm("Python list")})
    {
        return QByteArray::fromStdString(
            StudentOutput(StudentRun(program), program.size, how).text);
    }

    static Outcome follow(const QByteArray &output, const QStringList &options = {})
    {
        QProcess process;
        startProgram(process, QStringList{"follow", "-"} + options);
        process.write(output);
        process.closeWriteChannel();
        return finish(process);
    }

    static QJsonObject json(const Outcome &outcome)
    {
        return QJsonDocument::fromJson(outcome.out).object();
    }

private slots:
    void aRightProgramHasNoFindings()
    {
        const Outcome outcome = follow(outputOf({}), {"--format", "json"});
        QCOMPARE(outcome.status, 0);
        QCOMPARE(json(outcome)["size"], 8);
        QCOMPARE(json(outcome)["placed"], 2056);
        QCOMPARE(json(outcome)["solutions"], 92);
        QCOMPARE(json(outcome)["findings"], QJsonValue(QJsonArray()));
        const Outcome first = follow(outputOf({.stopsAtFirst = true}));
        QCOMPARE(first.status, 0);
        QVERIFY(first.out.contains("\nThe program stops at its first solution."));
    }

    // The output of a loop that ends early at size 6 is that of a right search of size 5.
    void aGuessedSizeGivesNoAllClear()
    {
        const QByteArray output =
            outputOf({.size = 6, .mistake = StudentProgram::Mistake::ShortLoop});
        QVERIFY(follow(output).out.contains("No findings, if the size is 5\n"));
        const QJsonObject report = json(follow(output, {"--format", "json"}));
        QCOMPARE(report["sizeGuessed"], true);
        QVERIFY(report["remarks"].toArray().last().toString().contains("names no size"));
    }

    // This is all that a program without its pop() prints.
    void aSearchThatGivesUpGetsNoAllClear()
    {
        const Outcome outcome = follow("size 4 [0]\nsize 4 [0, 2]\nFound 0 solutions\n");
        QCOMPARE(outcome.status, 0);
        QVERIFY(outcome.out.contains("No findings so far")
                && outcome.out.contains("undoes each move"));
    }

    void aListWithoutAZeroLeavesOpenWhichEndOfTheLoopIsWrong()
    {
        const QByteArray output =
            outputOf({.size = 6, .mistake = StudentProgram::Mistake::ShortLoop},
                     {.form = printForm("Python list"), .base = 1});
        QVERIFY(
            follow(output, {"--size", "6"})
                .out.contains("ends too early or, if the program counts from 0, starts too late"));
    }

    void theSuggestedLinesNameTheSize()
    {
        for (const auto &[frame, separator] :
             {std::pair("size 6 [%1]\n", ", "), {"size 6 [%1]\r\n", ","}, {"size 6: %1\n", " "}}) {
            const Printing how{printing::list("suggested", frame, separator)};
            const Outcome faulty =
                follow(outputOf({.size = 6, .mistake = StudentProgram::Mistake::ShortLoop}, how));
            QCOMPARE(faulty.status, 1);
            QVERIFY(faulty.out.contains("Solutions: 0") && faulty.out.contains("ends too early"));
            QVERIFY(follow(outputOf({.size = 6}, how)).out.contains("Solutions: 4\nNo findings\n"));
            QVERIFY(follow(outputOf({.size = 6}, how), {"--size", "8"})
                        .error.contains("are of size 6"));
        }
    }

    void oneOfSeveralStatedSizesIsFollowed()
    {
        QByteArray output;
        for (int size = 1; size <= 6; ++size)
            output += "size " + QByteArray::number(size) + '\n' + outputOf({.size = size});
        const Outcome last = follow(output);
        QVERIFY(last.out.contains("Solutions: 4\nNo findings\n")
                && last.out.contains("other sizes too"));
        QVERIFY(follow(output, {"--size", "5"}).out.contains("Solutions: 10\nNo findings\n"));
    }

    void theSizeOfAListIsNotThatOfItsBoard()
    {
        QByteArray output;
        for (const QByteArray &line : outputOf({.size = 6}).trimmed().split('\n')) {
            if (line.startsWith('['))
                output += "size " + QByteArray::number(line.count(',') + 1) + ' ' + line + '\n';
        }
        QVERIFY(follow(output).out.contains("Solutions: 4\nNo findings, if the size is 6\n"));
    }

    void zerosThatPadAListFromZeroAreNoQueens()
    {
        const PrintForm zeros = printing::padded("zeros", "[%1]\n", ", ", "0");
        for (const QStringList &options : {QStringList(), QStringList{"--size", "8"}}) {
            const Outcome outcome = follow(outputOf({.stopsAtFirst = true}, {.form = zeros}),
                                           options + QStringList{"--format", "json"});
            QCOMPARE(outcome.status, 0);
            QCOMPARE(json(outcome)["size"], 8);
            QCOMPARE(json(outcome)["solutions"], 1);
        }
    }

    void aProgramNeedNotPrintItsLifts()
    {
        QByteArrayList lines = outputOf({.size = 6}, {.form = printForm("moves")}).split('\n');
        lines.removeIf([](const QByteArray &line) { return line.startsWith("remove"); });
        const Outcome outcome = follow(lines.join('\n'), {"--format", "json"});
        QCOMPARE(outcome.status, 0);
        QCOMPARE(json(outcome)["solutions"], 4);
    }

    void aGridOnOneLineIsNoRowOfALargerOne()
    {
        for (const int size : {4, 5}) {
            const Outcome outcome = follow(
                outputOf({.size = size},
                         {.form = printing::grid("one line", "%1\n", "%1", "Q", ".", "", "")}),
                {"--format", "json"});
            QCOMPARE(outcome.status, 0);
            QCOMPARE(json(outcome)["size"], size);
            QCOMPARE(json(outcome)["solutions"], size == 4 ? 2 : 10);
        }
    }

    void aFindingHasItsLineAndItsSquare()
    {
        const QByteArray output =
            outputOf({.size = 4, .mistake = StudentProgram::Mistake::ShortLoop});
        const Outcome outcome = follow(output, {"--size", "4", "--format", "json"});
        QCOMPARE(outcome.status, 1);
        QCOMPARE(json(outcome)["findings"].toArray().first(),
                 QJsonObject(
                     {{"kind", "skipped"}, {"line", 4}, {"row", 2}, {"column", 4}, {"lost", 1}}));
        const QByteArray text = follow(output, {"--size", "4", "--base", "0"}).out;
        QVERIFY(text.contains(
            "Line 4: Row 1, column 3 is safe, but it was never tried. 1 solution lay there."));
        QVERIFY(text.contains("Likely cause: the loop over the columns ends too early."));
    }

    void aSearchByColumnsIsSpokenOfInColumns()
    {
        const Outcome outcome =
            follow(outputOf({.size = 4, .mistake = StudentProgram::Mistake::NoLifting},
                            {.form = printForm("grid"), .isByColumns = true}));
        QCOMPARE(outcome.status, 1);
        QVERIFY(outcome.out.contains("Line 11: A second queen goes into column 2. The queen at row "
                                     "3, column 2 was not lifted."));
    }

    void aFileFromPowerShellIsRead()
    {
        const QTemporaryDir folder;
        QStringEncoder encoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        store(folder.filePath("out.txt"),
              encoder(QString::fromUtf8(outputOf({.size = 6})).replace("\n", "\r\n")));
        QCOMPARE(json(runProgram(
                     {"follow", folder.filePath("out.txt"), "--format", "json"}))["solutions"],
                 4);
    }

    void whatIsUnreadableSaysWhatToPrint()
    {
        const Outcome words = follow("Found 92 solutions\n");
        QVERIFY(words.status == 2 && words.out.isEmpty()
                && words.error.contains("Print the board each time"));
        const Outcome stale =
            follow("[0, 0, 0, 0]\n[0, 2, 0, 0]\n[0, 3, 0, 0]\n[0, 3, 1, 0]\n[1, 3, 1, 0]\n");
        QVERIFY(stale.status == 2 && stale.error.contains("stale entries")
                && stale.error.contains("queens[:row + 1]"));
        const Outcome outside = follow(outputOf({.size = 6}), {"--size", "5"});
        QVERIFY(outside.status == 2 && outside.out.contains("outside the board of size 5"));
    }

    void badUsageIsNamed()
    {
        QVERIFY(runProgram("follow").error.contains("Give one file"));
        QCOMPARE(runProgram("follow - --size 33").status, 2);
        // The window reports these before it looks for a display.
        for (const char *line : {"follow absent.txt", "--follow absent.txt"}) {
            const Outcome outcome = runProgram(line);
            QVERIFY(outcome.status == 2 && outcome.error.contains("absent.txt: It cannot be read"));
        }
        QVERIFY(runProgram("follow .").error.contains("It is a folder"));
    }

    void anOutputPastTheLimitIsFollowedAsFarAsThat()
    {
        const QTemporaryDir folder;
        store(folder.filePath("long"), outputOf({.size = 6}) + QByteArray(100 << 20, 'x'));
        const Outcome outcome = runProgram({"follow", folder.filePath("long")});
        QCOMPARE(outcome.status, 0);
        QVERIFY(outcome.out.contains("Solutions: 4") && outcome.out.contains("or 100 MB"));
    }
};

QTEST_GUILESS_MAIN(FollowCommandTest)
#include "tst_follow.moc"
