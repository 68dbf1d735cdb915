#include "support/program.h"
#include "support/published.h"
#include "support/reference.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTest>

using namespace nqueens;
using namespace nqueens::test;

class CommandsTest final : public QObject
{
    Q_OBJECT

    static Queens fromNumbers(const QVariantList &numbers)
    {
        Queens queens;
        for (const QVariant &number : numbers)
            queens.push(number.toInt() - 1);
        return queens;
    }

    static Queens fromGrid(const QStringList &rows)
    {
        Queens queens;
        for (const QString &row : rows)
            queens.push(row.size() == rows.size() && row.count('Q') == 1 ? int(row.indexOf('Q'))
                                                                         : 31);
        return queens;
    }

    static Queens readLine(const QString &format, const QString &line, int size)
    {
        if (format == "list")
            return fromNumbers(QVariant(line.sliced(1).chopped(1).split(' ')).toList());
        if (format == "csv")
            return fromNumbers(QVariant(line.split(',').mid(1)).toList());
        if (format == "jsonl")
            return fromNumbers(
                QJsonDocument::fromJson(line.toUtf8())["queens"].toArray().toVariantList());
        Queens queens;
        if (format == "chess") {
            for (const QString &square : line.split(' '))
                queens.push(square.mid(1).toInt() == size - queens.count()
                                ? square[0].unicode() - 'a'
                                : 31);
            return queens;
        }
        for (const QString &rank : line.split('/')) {
            const QStringList gaps = rank.split('Q');
            queens.push(gaps[0].toInt() + gaps.value(1).toInt() == size - 1 ? gaps[0].toInt() : 31);
        }
        return queens;
    }

    // Written from the formats' descriptions, sharing nothing with the program.
    static std::vector<Queens> readBack(const QString &format, const QByteArray &text, int size)
    {
        std::vector<Queens> boards;
        const QJsonDocument json = QJsonDocument::fromJson(text);
        if (format == "json") {
            for (const auto &board : json["solutions"].toArray())
                boards.push_back(fromNumbers(board.toArray().toVariantList()));
        } else if (format == "leetcode") {
            for (const auto &board : json.array())
                boards.push_back(fromGrid(board.toVariant().toStringList()));
        } else if (format == "grid") {
            for (const QString &board : QString(text).split("\n\n"))
                boards.push_back(fromGrid(board.trimmed().split('\n')));
        } else if (format == "c64") {
            for (const QString &screen : QString(text).split("SOLUTION: ").mid(1))
                boards.push_back(fromGrid(screen.split('\n').mid(2, size)));
        } else {
            for (const QString &line :
                 QString(text).trimmed().split('\n').mid(format == "csv" ? 1 : 0))
                boards.push_back(readLine(format, line, size));
        }
        return boards;
    }

private slots:
    void output_data()
    {
        QTest::addColumn<QByteArray>("expected");
        const auto row = [](const char *command, const char *text) {
            QTest::newRow(command) << QByteArray(text);
        };
        row("solve 4", "[2 4 1 3]\n[3 1 4 2]\n");
        row("solve 3", "");
        row("solve 3 --format json", "{\"size\":3,\"solutions\":[]}\n");
        row("solve 5 --from 10", "[5 3 1 4 2]\n");
        row("solve 5 --limit 1 --base 0", "[0 2 4 1 3]\n");
        row("solve 5 --limit 0", "");
        row("solve 5 --fundamental --from 2 --format jsonl",
            "{\"solution\":2,\"queens\":[2,5,3,1,4]}\n");
        row("solve 4 --limit 1 --format csv", "solution,row_1,row_2,row_3,row_4\n1,2,4,1,3\n");
        row("solve 4 --limit 1 --format csv --by columns --base 0",
            "solution,column_0,column_1,column_2,column_3\n1,1,3,0,2\n");
        row("solve 4 --limit 1 --format grid --by columns", "..Q.\nQ...\n...Q\n.Q..\n");
        row("solve 4 --limit 1 --format chess", "b4 d3 a2 c1\n");
        row("solve 4 --limit 1 --format fen", "1Q2/3Q/Q3/2Q1\n");
        row("solve 4 --block 1,2", "[3 1 4 2]\n");
        row("solve 4 --queen 0,1 --base 0 --by columns", "[2 0 3 1]\n");
        // Nauck's puzzle of 1850, CSPLib problem 079
        row("solve 8 --queen b4 --queen d5", "[5 1 8 4 2 7 3 6]\n[5 7 1 4 2 8 6 3]\n");
        row("trace 4 --from 9 --limit 1 --format jsonl --by columns",
            R"({"step":9,"event":"backtrack","column":3,"queens":[1,3],"tried":8,"placed":2,"removed":0,"backtracks":1,"solutions":0})"
            "\n");
        row("trace 4 --from 6 --limit 1 --format csv --by columns --base 0",
            "step,event,row,column,by_row,by_column,queens,tried,placed,removed,backtracks,"
            "solutions\n6,reject,1,2,2,1,0 2,6,2,0,0,0\n");
        row("trace 4 --from 6 --limit 1", "6      reject     row 3, column 2 by 2,3      [1 3]\n");
        row("stats 8 --format json",
            R"({"size":8,"steps":19833,"tried":15720,"placed":2056,"removed":2056,"backtracks":1965,"solutions":92,"nodes_by_depth":[1,8,42,140,344,568,550,312,92]})"
            "\n");
        row("stats 4 --first --format json",
            R"({"size":4,"steps":35,"tried":26,"placed":8,"removed":4,"backtracks":4,"solutions":1})"
            "\n");
        row("stats 3 --first",
            "size            3\nsteps           29\ntried           18\nplaced          5\nremoved "
            "        5\nbacktracks      6\nsolutions       0\n");
    }

    void output()
    {
        QFETCH(QByteArray, expected);
        const Outcome outcome = runProgram(QTest::currentDataTag());
        QCOMPARE(outcome.error, "");
        QCOMPARE(outcome.out, expected);
        QCOMPARE(outcome.status, 0);
    }

    // The fingerprint of the 93 lines that define the trace format.
    void theTraceOfSize4IsPinned()
    {
        const QByteArray trace = runProgram("trace 4 --format jsonl").out;
        QCOMPARE(trace.count('\n'), 93);
        QCOMPARE(QCryptographicHash::hash(trace, QCryptographicHash::Sha256).toHex(),
                 "c999e8dee6b8819370878fec945d467251d5790416a728600f2c05576b5c47c1");
    }

    void everyFormatReadsBack()
    {
        const std::vector<Queens> expected = referenceSolutions(Puzzle(10));
        for (const char *format :
             {"list", "csv", "jsonl", "json", "grid", "leetcode", "chess", "fen", "c64"})
            QVERIFY2(readBack(format, runProgram({"solve", "10", "--format", format}).out, 10)
                         == expected,
                     format);
    }

    void filesAfterZHaveTwoLetters()
    {
        const QByteArray squares = runProgram("solve 27 --limit 1 --format chess --queen aa27").out;
        QVERIFY2(squares.startsWith("aa27 a26 "), squares);
    }

    void neitherThreadsNorVectorsChangeTheOutput()
    {
        const QByteArray alone = runProgram("solve 13 --threads 1").out;
        QCOMPARE(Count(alone.count('\n')), publishedSolutions[13]);
        QCOMPARE(runProgram("solve 13 --threads 5").out, alone);
        QCOMPARE(runProgram({"solve", "13"}, "export NQUEENS_SIMD=none").out, alone);
        QCOMPARE(runProgram("solve 13 --from 50,001").out.split('\n'),
                 alone.split('\n').mid(50'000));
        QVERIFY(runProgram({"--version"}, "export NQUEENS_SIMD=none").out.contains("none"));
        QCOMPARE(runProgram({"stats", "4"}, "export NQUEENS_SIMD=mmx").status, 2);
    }

    void badUsage_data()
    {
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *command, const char *cause) {
            QTest::newRow(command) << QString(cause);
        };
        row("solve", "from 1 to 32");
        row("solve 0", "from 1 to 32");
        row("solve 33", "from 1 to 32");
        row("solve -4", "from 1 to 32");
        row("solve 4.5", "'4.5'");
        row("solve 4 5", "'5'");
        row("solve 4\n4", "'4?4'");
        row("sovle 4", "solve");
        row("solve 4 --fast", "--format");
        row("solve 4 --limit", "--limit");
        row("solve 4 --format xml", "leetcode");
        row("solve 4 --from 0", "from 1 up");
        row("solve 3 --from 1", "0 solutions");
        row("solve 8 --from 93 --format csv", "has 92");
        row("solve 8 --from 13 --fundamental", "has 12");
        row("trace 4 --from 94 --format csv", "has 93");
        row("trace 4 --from 99999999999999999999", "--from");
        row("solve 8 --queen 9,1", "8,8");
        row("solve 8 --queen a1 --queen h8", "diagonal");
        row("solve 8 --queen 1,1 --queen 1,5 --by columns", "same row");
        row("solve 8 --queen 5,2 --block b4", "blocked");
        row("solve 8 --queen 5,2 --fundamental", "given");
        row("solve 8 --block 5,2 --format c64", "empty board");
        row("stats 8 --by diagonals", "rows, columns");
        row("stats 8 --threads 0", "--threads");
        row("--size 40", "from 1 to 32");
        row("--speed fast", "max");
        row("--theme print", "contrast");
#ifdef Q_OS_LINUX
        row("--size 8", "display");
#endif
    }

    void badUsage()
    {
        QFETCH(QString, cause);
        const Outcome outcome = runProgram(QTest::currentDataTag());
        QCOMPARE(outcome.status, 2);
        QCOMPARE(outcome.out, "");
        QCOMPARE(outcome.error.count('\n'), 1);
        QVERIFY2(outcome.error.contains(cause), qPrintable(outcome.error));
    }

    void helpNamesEveryCommandAndItsOptions()
    {
        const QString help = runProgram("--help").out;
        int commands = 0;
        for (const auto &match : QRegularExpression("\n  nqueens (\\w+)").globalMatch(help)) {
            const Outcome outcome = runProgram({match.captured(1), "--help"});
            QCOMPARE(outcome.status, 0);
            QVERIFY(outcome.out.startsWith("Usage: nqueens " + match.captured(1).toUtf8()));
            ++commands;
        }
        QVERIFY(commands >= 4);
    }

    void aClosedPipeEndsQuietly()
    {
        const Outcome outcome = runUntilFirstLine({"trace", "13"});
        QVERIFY(outcome.out.contains("place"));
        QCOMPARE(outcome.error, "");
        QCOMPARE(outcome.status, 0);
    }

    void aJobOfHoursSaysSoAtItsStart()
    {
        QProcess process;
        process.setReadChannel(QProcess::StandardError);
        startProgram(process, {"stats", "24"});
        QVERIFY(process.waitForReadyRead(120'000));
        process.kill();
        QVERIFY(finish(process).error.contains("will take about"));
    }
};

QTEST_GUILESS_MAIN(CommandsTest)
#include "tst_commands.moc"
