#include "features/marking/handedfile.h"
#include "local/board.h"
#include "support/program.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

using namespace nqueens;
using namespace nqueens::test;

class RepairTest final : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    static QJsonObject json(const QByteArray &text)
    {
        return QJsonDocument::fromJson(text).object();
    }

private slots:
    void aSeedGivesTheSameRunEverywhere()
    {
        QCOMPARE(runProgram("repair 8 --seed 7 --format json").out,
                 R"({"size":8,"method":"conflicts","seed":7,"solved":true,"steps":47,)"
                 R"("restarts":0,"pairs":0,"queens":[7,2,4,1,8,5,3,6]})"
                 "\n");
        QCOMPARE(runProgram("repair 8 --method hill --restarts 1 --trace --format csv").out,
                 "step,event,pairs,row,from,to,queens\n"
                 "0,start,6,,,,3 1 3 5 6 5 2 4\n1,move,4,4,5,1,\n2,move,2,2,1,8,\n"
                 "3,restart,7,,,,4 3 5 8 1 7 4 4\n4,move,3,8,4,6,\n5,move,1,2,3,2,\n");
        QCOMPARE(json(runProgram("repair 8 --method anneal --seed 7 --format json").out)["steps"],
                 2513);
        QVERIFY(runProgram("repair 5000 --format list").out.startsWith("[1298 1505 506 3382 "));
    }

    void theTableIsTheBooksFigure()
    {
        const QByteArray table =
            runProgram({"repair", "8", "--by", "columns", "--start", "5 6 7 4 5 6 7 6", "--table"})
                .out;
        QVERIFY(table.startsWith("18 12 14 13 13 12 14 14\n"));
        QVERIFY(table.contains("\n15 14 14  Q 13 16 13 16\n"));
        QCOMPARE(table.count("12"), 8);
        QCOMPARE(runProgram("repair --start 1,1,1 --queen 1,1 --block 2,3 --table").out,
                 "Q . .\nQ 3 *\nQ 2 2\n");
    }

    void aStartIsReadAsPeopleWriteIt()
    {
        for (const char *start : {"2 4 1 1", "[2, 4, 1, 1]\r\n", "(2;4;1;1)", "2\t4\u00a01\n1",
                                  "b4 d3 a2 a1", ".Q..\n...Q\nQ...\nQ...", "\ufeff2,4,1,1,"})
            QCOMPARE(
                runProgram({"repair", "--start", start, "--limit", "0", "--format", "list"}).out,
                "[2 4 1 1]\n");
        QCOMPARE(runProgram("repair --start 0,0 --base 0 --by columns --limit 0 --format grid").out,
                 "QQ\n..\n");
    }

    void boardFormatsAreThoseOfSolve()
    {
        for (const QString format : {"list", "csv", "grid", "leetcode", "chess", "fen"}) {
            for (const QString by : {"rows", "columns"}) {
                const QStringList options{"6", "--format", format, "--by", by, "--base", "0"};
                QCOMPARE(runProgram(QStringList{"repair", "--start", "1 3 5 0 2 4"} + options).out,
                         runProgram(QStringList{"solve", "--limit", "1"} + options).out);
            }
        }
        QVERIFY(runProgram("repair 800 --format chess").out.contains("aaa"));
    }

    void aTraceLeadsToTheResult()
    {
        const QByteArray command =
            "repair 6 --method anneal --limit 30 --restarts 2 --format jsonl";
        QJsonArray queens;
        QSet<QString> events;
        int number = 0;
        for (const QByteArray &line :
             runProgram((command + " --trace").data()).out.trimmed().split('\n')) {
            const QJsonObject step = json(line);
            QCOMPARE(step["step"], number++);
            events << step["event"].toString();
            if (step.contains("queens")) {
                queens = step["queens"].toArray();
                continue;
            }
            const int row = step["row"].toInt() - 1;
            QCOMPARE(queens.at(row), step["from"]);
            if (step["event"] == "move")
                queens[row] = step["to"];
        }
        QCOMPARE(events, QSet<QString>({"start", "move", "refuse", "restart"}));
        const QJsonObject result = json(runProgram(command.data()).out);
        QCOMPARE(result["queens"].toArray(), queens);
        QCOMPARE(result["steps"], number - 1);
    }

    void manyRunsGiveTheShareSolved()
    {
        const QByteArray out =
            runProgram("repair 8 --method hill --runs 1000 --format json --threads 1").out;
        QCOMPARE(runProgram("repair 8 --method hill --runs 1000 --format json --threads 3").out,
                 out);
        QCOMPARE(json(out)["runs"], 1000);
        QVERIFY(std::abs(json(out)["solved"].toInt() - 140) < 44);
        QCOMPARE(runProgram("repair 3 --runs 2 --format json").out,
                 R"({"runs":2,"solved":0,"mean_steps_solved":null,"mean_steps_unsolved":1000})"
                 "\n");
    }

    void anUnsolvedRunSaysThatItProvesNothing()
    {
        for (const char *command :
             {"repair 2", "repair 3 --method anneal", "repair 4 --queen 1,1",
              "repair 3 --method hill", "repair 3 --format grid", "repair 2 --trace"}) {
            const Outcome outcome = runProgram(command);
            QCOMPARE(outcome.status, 0);
            QVERIFY2((outcome.out + outcome.error).contains("proves nothing"), command);
        }
        QCOMPARE(json(runProgram("repair 3 --format json").out)["solved"], false);
    }

    void aLargeBoardIsWrittenWhole()
    {
        const QString path = m_folder.filePath("large.json");
        QCOMPARE(runProgram({"repair", "100000", "--base", "0", "-o", path}).status, 0);
        local::Columns columns;
        for (const QJsonValueRef column : json(contentOf(path))["queens"].toArray())
            columns.push_back(column.toInt());
        QCOMPARE(columns.size(), 100'000U);
        QVERIFY(local::isSolution(columns));
    }

    void badUsageNamesItsCause()
    {
        const std::vector<std::pair<const char *, const char *>> cases{
            {"repair", "size is missing"},
            {"repair -4", "from 1 to 10000000"},
            {"repair 10000001", "from 1 to 10000000"},
            {"repair 201 --method hill", "from 1 to 200"},
            {"repair 201 --method anneal", "--method conflicts, goes up to 10000000"},
            {"repair 4 --start 2 4 1 3", "in quotes"},
            {"repair 5 --start 2,4,1,3", "has 4 queens, but the size is 5"},
            {"repair --start 1,2,4", "from 1 to 3, not 4"},
            {"repair --start a1,b1", "one queen in each row"},
            {"repair --start a1,c2", "one queen in each row"},
            {"repair --start Q..", "after 1 of its 3 rows"},
            {"repair 8 --start gredy", "greedy, random or"},
            {"repair --start 1,1 --queen 1,2", "keep the given queen at row 1, column 2"},
            {"repair --start 1,1 --block 1,1", "blocked square"},
            {"repair 2 --block 2,1 --block 2,2", "All of row 2 is blocked"},
            {"repair 33 --queen 1,1", "up to size 32"},
            {"repair 8 --sideways 3", "--method hill"},
            {"repair 8 --temperature 2,1", "--method anneal"},
            {"repair 8 --method anneal --temperature 1,2", "from 1000 down"},
            {"repair 8 --method anneal --temperature nan,1", "from 1000 down"},
            {"repair 8 --trace --runs 2", "only one of"},
            {"repair 8 --table --format json", "one of text"},
            {"repair 10000000 --format grid", "up to size 1,000"}};
        for (const auto &[command, cause] : cases) {
            const Outcome outcome = runProgram(command);
            QCOMPARE(outcome.status, 2);
            QVERIFY2(outcome.out.isEmpty() && outcome.error.contains(cause),
                     qPrintable(outcome.error));
        }
    }

    void annealingTakesItsTemperatures()
    {
        const auto run = [](const QString &more) {
            return runProgram(("repair 12 --method anneal" + more).split(' ')).out;
        };
        QCOMPARE(run(" --temperature 1,0.05"), run(""));
        QVERIFY(run("").startsWith("Solved")
                && run(" --temperature 1000,1000").startsWith("Not solved"));
    }

    void anEndlessTraceEndsWithItsReader()
    {
        const Outcome outcome =
            runUntilFirstLine({"repair", "3", "--limit", "999999999999", "--trace"});
        QVERIFY(outcome.out.contains("start"));
        QCOMPARE(outcome.status, 0);
    }
};

QTEST_GUILESS_MAIN(RepairTest)
#include "tst_repair.moc"
