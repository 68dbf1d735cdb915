#include "cli/forecast.h"
#include "features/marking/handedfile.h"
#include "support/impossible.h"
#include "support/posix.h"
#include "support/program.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

#include "features/lessons/contents.h"
#include <csignal>

using namespace nqueens;
using namespace nqueens::test;

// What makes a command safe to start and walk away from.
class UnattendedTest final : public QObject
{
    Q_OBJECT

    static constexpr auto lesson = R"({"format":1,"size":4})";
    std::optional<QTemporaryDir> m_folder;

    static QStringList wordsOf(const char *command) { return QString(command).split(' '); }

private slots:
    void init() { QVERIFY(QDir::setCurrent(m_folder.emplace().path())); }
    void cleanup() { QVERIFY(QDir::setCurrent(QDir::tempPath())); }

    void anEmptyLineIsSeenAtOnce()
    {
        store("claim.txt", "There is no solution.");
        store("zero.txt", "0 solutions");
        for (const Puzzle &puzzle : puzzlesWithAnEmptyLine()) {
            store("p", writeLesson({.puzzle = puzzle}));
            for (const auto &[command, start] :
                 {std::pair("solve --puzzle p --format json", "{"),
                  {"solve --puzzle p --by columns --method forward", ""},
                  {"count --puzzle p", "0\n"},
                  {"check claim.txt --all --puzzle p", "claim.txt: correct"},
                  {"check zero.txt --count --puzzle p", "zero.txt: correct"}}) {
                const Outcome outcome = runProgram(command);
                QCOMPARE(outcome.error, "");
                QVERIFY2(outcome.status == 0 && outcome.out.startsWith(start), command);
            }
        }
        const Outcome picture = runProgram("render --puzzle p --solution 1 -o a.png");
        QVERIFY(picture.error.contains("0 solutions") && !picture.error.contains("will take"));
        QVERIFY(runProgram("repair --puzzle p --limit 9").out.contains("no square left"));
    }

    void anOutputThatIsAnInputIsRefused_data()
    {
        QTest::addColumn<QString>("file");
        for (const char *command :
             {"solve --puzzle a.pdf -o a.pdf", "trace --puzzle a.pdf -o ./a.pdf",
              "stats --puzzle a.pdf -o d/../a.pdf", "compare --puzzle a.pdf -o a.pdf",
              "count --puzzle a.pdf -o a.pdf", "count --puzzle a.pdf --checkpoint a.pdf",
              "repair --puzzle a.pdf -o a.pdf", "render --puzzle a.pdf --step 1 -o a.pdf",
              "sum a.pdf -o a.pdf", "check a.pdf -o a.pdf", "check d --puzzle a.pdf -o a.pdf"})
            QTest::newRow(command) << "a.pdf";
        for (const char *command : {"check d -o d/e/b-1.svg", "mark d --size 4 -o d/e/b-1.svg",
                                    "mark d --size 4 --feedback d/e/b-1.svg",
                                    "render --puzzle d/e/b-1.svg --steps 1-2 -o d/e/b.svg"})
            QTest::newRow(command) << "d/e/b-1.svg";
    }

    void anOutputThatIsAnInputIsRefused()
    {
        QFETCH(QString, file);
        QVERIFY(QDir().mkpath("d/e"));
        store(file, lesson);
        const Outcome outcome = runProgram(QTest::currentDataTag());
        QCOMPARE(outcome.status, 2);
        QVERIFY2(outcome.error.contains("also an input"), qPrintable(outcome.error));
        QCOMPARE(contentOf(file), lesson);
    }

    void twoOutputsNeedTwoFiles()
    {
        QVERIFY(QDir().mkpath("d"));
        store("d/a.txt", "[2 4 1 3]");
        for (const char *command :
             {"count 4 -o x --checkpoint ./x", "mark d --size 4 -o x --feedback x",
              "worksheet 5 --kind trace -o x.pdf --key d/../x.pdf"})
            QVERIFY2(runProgram(command).error.contains("a file of its own"), command);
        QCOMPARE(runProgram("check d -o d/new.txt").status, 0);
        // Where these are one name, the key would take the place of the sheets.
        const Outcome outcome = runProgram("worksheet 5 --kind trace -o Y.pdf --key y.pdf");
        QCOMPARE(QDir().entryList({"y.pdf"}).size(), outcome.status == 0 ? 2 : 0);
    }

    void partsAddUpOnlyIfAllAreFinished()
    {
        for (const QString part : {"1", "2", "3"})
            QCOMPARE(
                runProgram({"count", "10", "--part", part + "/3", "--checkpoint", part}).status, 0);
        QCOMPARE(runProgram("sum 3 1 2").out, "724\n");

        runProgram("count 9 --part 3/3 --checkpoint size");
        runProgram("count 10 --part 3/4 --checkpoint share");
        runProgram("count 10 --part 3/3 --block a1 --checkpoint puzzle");
        const QByteArray whole = contentOf("3");
        store("begun", whole.left(whole.indexOf("finished")));
        store("torn", whole.chopped(2));
        store("altered", QByteArray(whole).replace("finished ", "finished 1"));
        store("number", "240\n");
        for (const auto &[command, cause] :
             {std::pair("sum 2", "2 parts are missing or unfinished: 1, 3."),
              {"sum 1 2 begun", "1 part is missing or unfinished: 3."},
              {"sum 1 2 torn", "unfinished: 3."},
              {"sum 1 2 altered", "unfinished: 3."},
              {"sum 1 2 3 2", "both part 2"},
              {"sum 1 2 size", "different counts"},
              {"sum 1 2 share", "different counts"},
              {"sum 1 2 puzzle", "different counts"},
              {"sum 1 2 number", "not a checkpoint"},
              {"sum 1 2 absent", "cannot be read"},
              {"sum", "every part"}}) {
            const Outcome outcome = runProgram(command);
            QVERIFY2(outcome.status == 2 && outcome.out.isEmpty(), command);
            QVERIFY2(outcome.error.contains(cause), qPrintable(outcome.error));
        }
        runProgram("count 10 --part 3/3 --checkpoint begun");
        QCOMPARE(runProgram("sum 1 2 begun").out, "724\n");
    }

    void aForecastFollowsTheMeasuredPace()
    {
        constexpr double hour = 3600;
        Forecast unannounced;
        QVERIFY(!unannounced.start(60) && !unannounced.update(1e-9, 4));
        QVERIFY(unannounced.update(4 / (5 * hour), 8).value_or("").contains("about 5 hours"));
        QVERIFY(!unannounced.update(12 / (5 * hour), 16));

        Forecast tooLow;
        QVERIFY(tooLow.start(3 * hour).value_or("").contains("about 3 hours"));
        QVERIFY(!tooLow.update(4 / (240 * hour), 4));
        QVERIFY(tooLow.update(8 / (240 * hour), 8).value_or("").contains("about 10 days"));
        // Work that waits for its reader has no pace.
        QVERIFY(!tooLow.update(8 / (240 * hour), 16));

        Forecast brief;
        QVERIFY(!brief.update(0.01, 4) && !brief.update(0.02, 8));
    }

    void aFarSolutionIsAnnouncedByItsPace()
    {
        QProcess process;
        process.setReadChannel(QProcess::StandardError);
        startProgram(process, wordsOf("solve 32 --from 1000000000 --limit 1 --threads 1"));
        const bool hasSpoken = process.waitForReadyRead(120'000);
        process.kill();
        QVERIFY(hasSpoken && finish(process).error.contains("will take about"));
    }

    void aFolderIsNoPuzzle()
    {
        QVERIFY(QDir().mkpath("d"));
        QVERIFY(runProgram("solve --puzzle d").error.contains("It is a folder"));
        QVERIFY(runProgram("check d").out.contains("no file in it"));
        QVERIFY(runProgram("mark d --size 4 --any").error.contains("nobody's work"));
    }

    void anIgnoredSignalStaysIgnored()
    {
        NEEDS_POSIX("signals");
        QProcess process;
        startProgram(process, wordsOf("count 20 --threads 1 --checkpoint c"),
                     "trap '' HUP INT TERM");
        QVERIFY(QTest::qWaitFor([] { return QFile::exists("c"); }, 120'000));
#ifdef Q_OS_UNIX
        for (const int number : {SIGHUP, SIGINT, SIGTERM})
            QCOMPARE(kill(static_cast<pid_t>(process.processId()), number), 0);
#endif
        // A count that is stopped saves once more, and one that goes on saves again and again.
        QSet<QByteArray> saved{contentOf("c")};
        const bool goesOn = QTest::qWaitFor(
                                [&] {
                                    return (saved << contentOf("c")).size() > 2
                                           || process.state() != QProcess::Running;
                                },
                                120'000)
                            && process.state() == QProcess::Running;
        process.kill();
        finish(process);
        QVERIFY(goesOn);
    }

    void aRedirectedStreamIsNotReplaced()
    {
        NEEDS_POSIX("/dev/stdout");
        QVERIFY(QFile::link("/dev/stdout", "link"));
        for (const auto &[name, redirection] : {std::pair("/dev/stdout", "exec >>log"),
                                                {"link", "exec >>log"},
                                                {"/dev/fd/3", "exec 3>>log"}}) {
            store("log", "before\n");
            QCOMPARE(runProgram({"count", "8", "-o", name}, redirection).status, 0);
            QCOMPARE(contentOf("log"), "before\n92\n");
        }
        QVERIFY(QFile::link("/dev/stdout", "link.pdf"));
        QCOMPARE(runProgram(wordsOf("worksheet 5 --kind trace -o link.pdf"), "exec >>log").status,
                 0);
        QVERIFY(contentOf("log").startsWith("before\n92\n%PDF"));
    }

    void anInputIsKnownByAnyName()
    {
        NEEDS_POSIX("such links");
        store("a", lesson);
        QVERIFY(QFile::link("a", "link"));
        QCOMPARE(runProgram("solve --puzzle link -o a").status, 2);
        QCOMPARE(runProgram("solve --puzzle a -o link").status, 2);
        QCOMPARE(runProgram(wordsOf("solve --puzzle - -o a"), "exec <a").status, 2);
        QCOMPARE(contentOf("a"), lesson);
    }

    // It gets as far as asking for a display.
    void theWindowReadsAPipeOnce()
    {
        NEEDS_POSIX("sessions without a display");
        for (const char *name : {"/dev/stdin", "-"}) {
            QProcess process;
            startProgram(process, {"--puzzle", name});
            process.write(lesson);
            QVERIFY(finish(process).error.contains("needs a display"));
        }
    }

    void onlyATerminalIsToldThatThereIsNoSolution()
    {
        NEEDS_POSIX("pseudo-terminals");
        const auto onTerminal = [](const char *size) {
            return runTool("python3", {"-c", "import pty, sys; pty.spawn(sys.argv[1:])",
                                       programPath(), "solve", size});
        };
        QCOMPARE(onTerminal("3").trimmed(), "nqueens: There is no solution.");
        QCOMPARE(onTerminal("1").trimmed(), "[1]");
        QCOMPARE(runProgram("solve 3").error, "");
    }

    void paperFollowsItsOwnVariable()
    {
        NEEDS_POSIX("LC_PAPER");
        for (const auto &[variables, paper] :
             {std::pair("LC_ALL= LANG=de_DE.UTF-8 LC_PAPER=en_US.UTF-8", "(letter)"),
              {"LC_ALL= LANG=en_US.UTF-8 LC_PAPER=en_GB.UTF-8", "(A4)"},
              {"LC_ALL=de_DE.UTF-8 LC_PAPER=en_US.UTF-8", "(A4)"}}) {
            for (const char *command :
                 {"render 4 --solutions 1-2 -o a.pdf", "worksheet 5 --kind trace -o a.pdf"}) {
                QCOMPARE(runProgram(wordsOf(command), QString("export ") + variables).status, 0);
                QVERIFY2(runTool("pdfinfo", {"a.pdf"}).contains(paper), variables);
            }
        }
    }
};

QTEST_GUILESS_MAIN(UnattendedTest)
#include "tst_unattended.moc"
