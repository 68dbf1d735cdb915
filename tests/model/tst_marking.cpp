#include "marking/diagnosis.h"
#include "marking/marker.h"
#include "marking/markingreport.h"
#include "support/answerforms.h"
#include "support/mutation.h"
#include "support/program.h"
#include "support/published.h"
#include "support/reference.h"

#include <QStringEncoder>
#include <QTest>

#include <set>

using namespace nqueens;
using namespace nqueens::test;

class MarkingTest final : public QObject
{
    Q_OBJECT

    static Marking mark(const QByteArray &text, const MarkingRules &rules = {})
    {
        return Marker(rules).markFile({"answer", text}, {});
    }

    static QByteArray written(const Writer &writer, const std::vector<Queens> &boards)
    {
        QString text =
            "N-Queens by José, 2026-03-01\nEnter N: " + QString::number(boards[0].count()) + "\n\n";
        for (std::size_t at = 0; at < boards.size(); ++at)
            text += writer(boards[at], int(at) + 1);
        return (text + QString("\nTotal: %1 solutions in 0.031 s\n").arg(boards.size())).toUtf8();
    }

private slots:
    void rightAndSpoiledAnswersRoundTripThroughEveryForm_data()
    {
        QTest::addColumn<int>("form");
        for (int form = 0; form < forms().size(); ++form)
            QTest::addRow("%d", form) << form;
    }

    void rightAndSpoiledAnswersRoundTripThroughEveryForm()
    {
        QFETCH(int, form);
        std::mt19937 random(form);
        for (int size = 4; size <= 8; ++size) {
            std::vector<Queens> boards = referenceSolutions(Puzzle(size));
            const auto check = [&](Count invalid, Count duplicates, Count missing) {
                const QByteArray text = written(forms()[form], boards);
                const Marking marking = mark(text, {.demand = Demand::AllSolutions});
                const QString found = QString("%1 %2 %3 %4 %5")
                                          .arg(marking.size)
                                          .arg(marking.boards)
                                          .arg(marking.invalid)
                                          .arg(marking.duplicates)
                                          .arg(marking.missing.value_or(999));
                QVERIFY2(found
                             == QString("%1 %2 %3 %4 %5")
                                    .arg(size)
                                    .arg(boards.size())
                                    .arg(invalid)
                                    .arg(duplicates)
                                    .arg(missing),
                         (found + ' ' + marking.reading + ' ' + marking.problems.value(0) + '\n')
                                 .toUtf8()
                             + text.left(200));
                QCOMPARE(marking.verdict,
                         invalid + duplicates + missing == 0 ? Verdict::Correct : Verdict::Wrong);
            };
            check(0, 0, 0);
            boards.push_back(boards[random() % boards.size()]);
            check(0, 1, 0);
            boards.pop_back();
            Queens &victim = boards[random() % boards.size()];
            const int last = victim.last();
            victim = victim.top(size - 1).with(int(last + 1 + random() % (size - 1)) % size);
            check(1, 0, 1);
        }
    }

    void everythingThatSolveWritesReadsBack()
    {
        for (const int size : {1, 3, 4, 6, 10}) {
            for (const char *format :
                 {"list", "csv", "jsonl", "json", "grid", "leetcode", "chess", "fen", "c64"}) {
                const QByteArray text = runProgram({"solve", QString::number(size), "--format",
                                                    format, "--base", size == 6 ? "0" : "1"})
                                            .out;
                const Marking marking =
                    mark(text, {size == 3 ? std::optional(Puzzle(3)) : std::nullopt, Fill::Rows,
                                Demand::AllSolutions});
                QVERIFY2(
                    marking.verdict == Verdict::Correct
                        && marking.boards == publishedSolutions[size] && marking.size == size,
                    qPrintable(
                        QString("%1 %2 %3").arg(format).arg(size).arg(marking.problems.value(0))));
            }
        }
    }

    void problemsNameTheLineAndTheQueens_data()
    {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char *problem, const char *text) {
            QTest::newRow(problem) << QByteArray(text);
        };
        row("Line 3: The queens at row 2, column 3 and row 3, column 4", "2 4 1 3\n\n1 3 4 2\n");
        row("Line 1: The queens at row 1, column 1 and row 2, column 2", "1 2 3 4\n2 4 1 3\n");
        row("Line 1: The queen at row 3, column -1 is off", "[1, 3, 0, -1]");
        row("Line 1: The board should have 4 queens, and has 3", ".Q..\n....\nQ...\n..Q.\n");
        row("Line 5: The queens at", ".Q..\n...Q\nQ...\n..Q.\n2 4 3 1\n");
        row("Line 2: The list has None in place", "[2, 4, 1, 3]\n[3, 1, None, 2]");
        row("Line 2: The list has _B in place", "Qs = [2,4,1,3] ;\nQs = [3,1,4,_B] ;");
        row("Line 1: The queens at row 1, column 1 and row 2, column 1",
            "Solution 1: [1, 1, 1, 1]\n. Q . .\n. . . Q\nQ . . .\n. . Q .");
        row("Line 3: The board should have 4 queens, and has 2",
            "[2, 4, 1, 3]\n[3, 1, 4, 2]\n[1, 2]");
        row("Line 2: The board should have 4 queens, and has 2",
            "(1,2) (2,4) (3,1) (4,3)\n(1,3) (2,1)");
        row("Line 2: The queen at row 3, column -1 is off",
            "{0=1, 1=3, 2=0, 3=2}\n{0=2, 1=0, 2=3, 3=-1}");
        row("Line 2: The list has x in place", "[2, 4, 1, 3]\n[3, x, 4, 2]");
        row("Line 3: The list has ? in place", "2 4 1 3\n\nSolution 2: 3 1 ? 2");
        row("Line 2: The queens at row 0, column 0 and row 1, column 0",
            "1 3 0 2\n0 0 0 2\n2 0 3 1");
        row("Line 1: The queens at row 1, column 2 and row 2, column 3",
            "0 1 0 0\n0 0 2 0\n3 0 0 0\n0 0 0 4");
        row("Line 2: The board should have 4 queens, and has 6", "2 4 1 3\n3 1 4 2 1 3");
        row("Line 1: The queens at a4 and b3", "a4 b3 d2 c1");
        row("Line 2: The board repeats the one on line 1",
            "1Q2/3Q/Q3/2Q1\n1Q2/3Q/Q3/2Q1 w - - 0 1");
    }

    void problemsNameTheLineAndTheQueens()
    {
        QFETCH(QByteArray, text);
        const Marking marking = mark(text);
        QVERIFY2(marking.problems.value(0).startsWith(QTest::currentDataTag()),
                 qPrintable(marking.problems.join('\n')));
        QCOMPARE(marking.verdict, Verdict::Wrong);
    }

    void eachKindOfOutputGetsItsVerdict_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<MarkingRules>("rules");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, const QByteArray &text, const char *expected,
                            int size = 0, Demand demand = Demand::AnySolutions) {
            QTest::newRow(name) << text
                                << MarkingRules{size > 0 ? std::optional(Puzzle(size))
                                                         : std::nullopt,
                                                Fill::Rows, demand}
                                << expected;
        };
        const Demand all = Demand::AllSolutions;
        const QByteArray first = ". Q . .\n. . . Q\nQ . . .\n. . Q .\n";
        const QByteArray second = ". . Q .\nQ . . .\n. . . Q\n. Q . .\n";
        const QByteArray empty = ". . . .\n. . . .\n. . . .\n. . . .\n";

        row("working grids", empty + "\nQ . . .\n. . Q .\n. . . .\n. . . .\n\n" + first,
            "correct 1");
        row("working lists", "[0]\n[0, 2]\n[0, 3, 1]\n[1, 3, 0]\n[1, 3, 0, 2]\n[3, 0]\n[3, 0, 2]\n",
            "correct 1");
        row("unfilled lists", "[0, -1, -1, -1]\n[0, 2, -1, -1]\n[1, 3, 0, -1]\n[1, 3, 0, 2]\n",
            "correct 1");
        row("zeros first", "start [0, 0, 0, 0]\nend [1, 3, 0, 2]\n", "correct 1");
        row("log", "try 0 0\ntry 1 0\ntry 1 1\ntry 1 2\ntry 2 0\ntry 2 1\n" + first, "correct 1");
        row("log of moves",
            "put (0,0)\nput (1,2)\nundo (1,2)\nput (1,3)\nput (2,1)\nundo (2,1)\n" + first,
            "correct 1");
        row("echo by columns", first + "[3, 1, 4, 2]\n" + second + "[2, 4, 1, 3]\n", "correct 2", 4,
            all);
        row("listed twice", "2 4 1 3\n3 1 4 2\n\n" + first + '\n' + second, "correct 2", 4, all);
        row("two runs", "$ ./queens\n2 4 1 3\n3 1 4 2\n$ ./queens\n2 4 1 3\n3 1 4 2\n",
            "unreadable 2");
        row("other sizes too", "2 4 1 3\n2 4 6 1 3 5\n1 3 5 2 4\n", "correct 1", 6);
        row("blank squares", "   *\n         *\n*\n      *\n", "correct 1");
        row("light and dark", "# Q # .\n. # . Q\nQ . # .\n. # Q #\n", "correct 1");
        row("attacked squares", "x Q x x\nx x . Q\nQ x x x\nx . Q x\n", "correct 1");
        row("rows that end at the queen", ". Q\n. . . Q\nQ\n. . Q\n", "correct 1");
        row("side by side", ".Q..   ..Q.\n...Q   Q...\nQ...   ...Q\n..Q.   .Q..\n", "correct 2");
        row("ruled side by side",
            "| |Q| | |  | | |Q| |\n| | | |Q|  |Q| | | |\n|Q| | | |  | | | |Q|\n| | |Q| |  | |Q| | "
            "|\n",
            "correct 2");
        row("prompt", first.chopped(1) + "C:\\Users\\ada>", "correct 1");
        row("prompt at a queen", "Q....\n...Q.\n.Q...\n....Q\n..Q..ada@host:~$", "correct 1");
        row("headings of bits", "  0 1 2 3\n0 0 1 0 0\n1 0 0 0 1\n2 1 0 0 0\n3 0 0 1 0\n",
            "correct 1");
        row("rows above columns", "Row: 1 2 3 4\nCol: 2 4 1 3\n", "correct 1");
        row("spare entry", "[0, 1, 5, 8, 6, 3, 7, 2, 4]\n", "correct 1", 8);
        row("spare row and column", "0 0 0 0 0\n0 0 1 0 0\n0 0 0 0 1\n0 1 0 0 0\n0 0 0 1 0\n",
            "correct 1", 4);
        row("numbered pairs",
            "Queen 1: row 0, col 1\nQueen 2: row 1, col 3\nQueen 3: row 2, col 0\nQueen 4: row 3, "
            "col 2\n",
            "correct 1");
        row("lists run together", "2 4 1 3 3 1 4 2", "correct 2", 4, all);
        row("header", "ms;Q2;Q1;Q3;Q4\n17;4;2;1;3\n", "correct 1");
        row("web page",
            "<p>.&nbsp;Q . .</p><p>. . . Q</p>\n<p><b>Q</b> . . .</p><p>. . &#81; .</p>",
            "correct 1");
        row("table on a page",
            "<table><tr><td></td><td>Q</td><td></td><td></td></tr><tr><td></td><td></td><td></"
            "td><td>Q</td></tr><tr><td>Q</td><td></td><td></td><td></td></tr><tr><td></td><td></"
            "td><td>Q</td><td></td></tr></table>",
            "correct 1");
        row("notebook",
            R"json({"cells": [{"cell_type": "code", "source": ["b = [0, 0, 0, 0]"], "outputs": [{"data": {"text/plain": ["[1, 3, 0, 2]"]}}]}]})json",
            "correct 1");

        row("exponents", "2.000e+00 4.000e+00 1.000e+00 3.000e+00\n", "correct 1");
        row("a frame", "######\n#.Q..#\n#...Q#\n#Q...#\n#..Q.#\n######\n", "correct 1");
        row("chess on one line", "a2 b4 c1 d3 | a3 b1 c4 d2", "correct 2");
        row("numbered on one line", "1: 2 4 1 3   2: 3 1 4 2", "correct 2");
        row("a score after it", "0 4 7 5 2 6 1 3 -> 0 conflicts", "correct 1");

        row("a table of attacks", "2 0 3 2\n3 3 3 0\n0 3 3 3\n2 3 0 2\n\n" + first, "unreadable 1");
        row("scores", "gen 1 h 3\ngen 2 h 3\ngen 3 h 1\ngen 4 h 0\n[1, 3, 0, 2]\n", "unreadable 1");
        row("zeros being filled",
            "[0, 2, 0, 0]\n[0, 3, 1, 0]\n[1, 0, 0, 0]\n[1, 3, 0, 0]\n[1, 3, 0, 2]\n",
            "unreadable 1");
        row("a tally beside the board", "[1, 3, 0, 2]\nattacks: [0, 0, 0, 0]\n", "unreadable 1");
        row("cut off", first + "\n. . Q .\nQ . . .\n", "unreadable 1");
        row("a row too many", first + ". . . .\n", "correct 1");
        row("a queen short", "[1, 3, 5, 2, 4]\n[2, 4, 1, 3, None]\n[3, 1, 4, 2, 5]",
            "unreadable 2");
        row("decimal comma", "r1;r2;r3;r4\n2,0;4;1;3\n", "unreadable 0");
        row("bit masks", "[2, 8, 1, 4]\n", "unreadable 0");
        row("one board or two", "[2, 4, 1, 3]\n" + second, "unreadable 1", 4, all);
        row("table of counts", "n solutions steps ms\n4 2 60 0\n5 10 220 0\n6 4 894 1\n",
            "unreadable 0");
        row("a variable", "count = 0\n", "unreadable 0 count-only", 3);
        row("no file", "cat: the file does not exist\n", "unreadable 0 crashed", 3);
        row("source", "def solve(n):\n    board = [0, 0, 0, 0]\n    return board\n",
            "unreadable 0 source-code", 4);
        row("traceback",
            "Traceback (most recent call last):\n  File \"q.py\", line 3\n    go([0, 0, 0, "
            "0])\nIndexError: out of range\n",
            "unreadable 0 crashed", 4);
        row("only a count", "92\n", "unreadable 0 count-only", 8);
        row("nothing", " \n", "unreadable 0 empty", 8);
        row("none, after a try", "Q . .\n. . Q\n. . .\nNo solution exists\n", "correct 0", 3);

        row("other size", first, "wrong 0 other-size", 8);
        row("first only", "1 3 5 2 4\n", "wrong 1 stopped-at-first", 5, all);
        row("one half", "2 4 6 1 3 5\n3 6 2 5 1 4\n", "wrong 2 mirror-half", 6, all);
        row("two of four", "2 4 6 1 3 5\n5 3 1 6 4 2\n", "wrong 2", 6, all);
        row("shared and emptied", "[[], [], [], []]", "wrong 4 shared-list", 6);
        row("shared", "[[3, 3, 3, 3], [3, 3, 3, 3]]", "wrong 2 shared-list");
        row("shared and reset", "[[-1, -1, -1, -1], [-1, -1, -1, -1]]", "wrong 2 shared-list", 4);
        row("thin evidence", "[1, 3, 5, 2, 2]", "wrong 1");
        row("last is right", "[0, 0, 1, 3]\n[1, 0, 1, 3]\n[1, 3, 0, 2]\n", "correct 1", 4,
            Demand::LastBoard);
        row("last is wrong", "[1, 3, 0, 2]\n[1, 3, 0, 3]\n", "wrong 1", 4, Demand::LastBoard);

        row("indexed", "x[1]=2 x[2]=4 x[3]=1 x[4]=3", "correct 1", 4);
        row("indexed from 0",
            "c(0) = 1, c(1) = 3, c(2) = 0, c(3) = 2\nc(0) = 2, c(1) = 0, c(2) = 3, c(3) = 1",
            "correct 2", 4, all);
        row("named queens", "Q1=2 Q2=4 Q3=1 Q4=3\nQ1=3 Q2=1 Q3=4 Q4=2", "correct 2", 4, all);
        row("named like squares", "a1=2 a2=4 a3=1 a4=3", "correct 1", 4);
        row("indexed and wrong", "x[1]=2 x[2]=4 x[3]=3 x[4]=1", "wrong 1", 4);
        row("a self-test", "ok([1, 3, 2, 0]) -> False\nok([1, 3, 0, 2]) -> True", "unreadable 1",
            4);
        row("tries, then the answer", "Is [1, 3, 2, 0]\nIs [1, 3, 0, 2]\nSolution: [1, 3, 0, 2]",
            "unreadable 1", 4);
        row("an ellipsis", "2 4 6 1 3 5\n...\n5 3 1 6 4 2\n", "unreadable 2", 6, all);
        row("an ellipsis in a list", "[[2, 4, 6, 1, 3, 5], …]", "unreadable 1", 6, all);
        row("dots after a word", "Solving...\n" + first, "wrong 1 stopped-at-first", 4, all);
        row("an example", "Example: [1, 3, 0, 2]\nNo solution found after 1000 steps",
            "unreadable 1", 4, Demand::LastBoard);
        row("no more", "[1, 3, 0, 2]\nNo more solutions", "correct 1", 4);
        row("none for another size", "n=4: [1, 3, 0, 2]\nn=3\nNo solution", "correct 1", 4);
        row("captions below", first + "Solution 1\n\n" + second + "Solution 2\n", "correct 2", 4);
        row("an ellipsis and words", "2 4 6 1 3 5\n...and 3 more", "unreadable 1", 6, all);
        row("an ellipsis after a board", "2 4 6 1 3 5 ...", "unreadable 1", 6, all);
        row("dots after a size", "For n = 4 ...\n" + first, "wrong 1 stopped-at-first", 4, all);
        row("chess after a prompt", "Enter N: 4\nb4 d3 a2 c1\nc4 a3 d2 b1", "correct 2", 4, all);
        row("chess after its size", "4 x 4: b4 d3 a2 c1\nc4 a3 d2 b1", "correct 2", 4, all);
        row("a square on each line", "Enter N: 4\nb4\nd3\na2\nc1\nc4\na3\nd2\nb1", "correct 2", 4,
            all);
        row("chess by ranks on one line", "b4 d3 a2 c1 | c4 a3 d2 b1", "correct 2");
        row("a pair far off", "(1,2) (2,4) (3,1) (4,3)\n(1,3) (2,1) (3,9) (4,2)", "wrong 2", 4);
        row("a square far off", "b4 d3 a2 c1\nc4 a3 f2 b1", "wrong 2", 4);
        row("headings with ornaments",
            "=== First solution ===\n[1, 3, 0, 2]\n=== All solutions ===\n[1, 3, 0, 2]\n[2, 0, 3, "
            "1]",
            "correct 2", 4, all);
        row("a start with ornaments",
            "--- Initial board ---\n[0, 2, 1, 3]\n--- Solution ---\n[1, 3, 0, 2]", "unreadable 1",
            4);
        row("a start with more ornaments",
            "* * Start (n = 4) * *\n[0, 2, 1, 3]\n=== Result: ===\n[1, 3, 0, 2]", "unreadable 1",
            4);
        row("a start in chess", "Initial board: a4 b3 c2 d1\nSolution: b4 d3 a2 c1", "unreadable 1",
            4);
        row("a start in FEN", "Initial board: Q3/1Q2/2Q1/3Q\nSolution: 1Q2/3Q/Q3/2Q1",
            "unreadable 1", 4);
        row("a start on one line", "Start: Q... .Q.. ..Q. ...Q\nSolution: .Q.. ...Q Q... ..Q.",
            "unreadable 1", 4);
        row("an empty corner", "\tr1\tr2\tr3\tr4\n0\t2\t4\t1\t3\n1\t3\t1\t4\t2", "correct 2", 4);
        row("no corner", "V1\tV2\tV3\tV4\n1\t2\t4\t1\t3\n2\t3\t1\t4\t2", "unreadable 0", 4);
        QByteArrayList fives;
        for (const Queens &solution : referenceSolutions(Puzzle(5))) {
            QByteArray &grid = fives.emplace_back();
            for (const Square queen : solution.squares())
                grid += QByteArray("-----\n").replace(queen.column, 1, "Q");
        }
        row("rules like empty rows below", fives.join("-----\n") + "-----\n", "correct 10", 5, all);
        row("rules like empty rows above", "-----\n" + fives.join("-----\n"), "correct 10", 5, all);
        const QByteArray reset = "[-1, -1, -1, -1, -1, -1, -1, -1]";
        row("reset, in lines", (reset + '\n').repeated(92), "wrong 92 shared-list", 8, all);
        row("reset, in a list", '[' + (reset + ", ").repeated(91) + reset + ']',
            "wrong 92 shared-list", 8, all);

        const Demand number = Demand::Number;
        row("an expected count", "Testing 92 solutions expected\nGot: 0", "unreadable 0", 8,
            number);
        row("only an expected count", "Expected solutions: 92", "unreadable 0", 8, number);
        row("the expected count", "Expected: 92\nGot: 92", "correct 0", 8, number);
        row("a rival count", "Known total: 92\nMine: 88", "unreadable 0", 8, number);
        row("count and work", "Total: 92\nSchritte: 2057", "correct 0", 8, number);
        row("count in French", "Il y a 92 solutions pour 8 reines (12 solutions uniques)",
            "correct 0", 8, number);
        row("count in Korean", "8-퀸 문제의 해는 92개입니다", "correct 0", 8, number);
        row("count", "Enter N: 8\nFound 92 solutions (12 unique) after 876 backtracks in 3 ms\n",
            "correct 0", 8, number);
        row("count in groups", "12\n14,200\n", "correct 0", 12, number);
        row("count in a table", "n=4: 2\nn=5: 10\nn=6: 4\n", "correct 0", 5, number);
        row("count after boards", "Solution 1: 2 4 1 3\nSolution 2: 3 1 4 2\nTotal: 2\n",
            "correct 0", 4, number);
        row("wrong count", "Solutions for 8 queens: 2113\n", "wrong 0", 8, number);
        row("two counts", "Total: 96\nExpected total: 92\n", "unreadable 0", 8, number);
    }

    void eachKindOfOutputGetsItsVerdict()
    {
        QFETCH(QByteArray, text);
        QFETCH(MarkingRules, rules);
        QFETCH(QString, expected);
        const Marking marking = mark(text, rules);
        const QString found = keyOf(marking.verdict) + ' ' + QString::number(marking.boards)
                              + (marking.diagnosis ? ' ' + keyOf(*marking.diagnosis) : QString());
        QVERIFY2(found == expected, qPrintable(found + ' ' + marking.findings().join(' ')));
    }

    void aWrongBoardIsNeverPassedOverForItsForm()
    {
        const QByteArray grid = ". Q . .\n. . . Q\nQ . . .\n. . Q .\n";
        const QByteArrayList texts{
            "Solution 1:\n. Q . .\n. . . Q\n. . . .\n. . . .\n\nSolution 2:\n" + grid,
            "[1, 3, 0, -1]\n[1, 3, 0, 2]",
            "0 0 0 0\n1 3 0 2",
            "0000\n1302",
            "[0, 0, 0, 0]\n" + grid,
            "1111\n" + grid,
            "Q\nQ\nQ\nQ\n\n" + grid,
            "(0,0)\n(1,0)\n(2,0)\n(3,0)\n\n" + grid,
            "a1 a2 a3 a4\n" + grid,
            "1 2 3 4\n\n" + grid,
            "Solution 1: 1 2 3 4\n" + grid,
            grid + "Next: 1 2 3 4",
            "First: 1 2 3 4\nSecond: 2 4 1 3",
            "[1, 2, 3, 4]\nSolution: [2, 4, 1, 3]",
            "Solution 1: 2 4 1 3\nSolution 2: oh dear",
            "[2, 4, 1, 3]\n[3, x, y, z]",
            "[3, x, y, z]\n[2, 4, 1, 3]",
            grid + "\nQ ? .\n#!\n. Q Q x y\n",
            grid + "Solution: 9 9 1 2"};
        for (const QByteArray &text : texts)
            QVERIFY2(mark(text, {Puzzle(4)}).verdict != Verdict::Correct, text);
    }

    void aFaultIsSpelledOutOnce()
    {
        QCOMPARE(mark("[[], [], [], []]", {Puzzle(6)}).problems,
                 QStringList({"Line 1: The board should have 6 queens, and has 0.",
                              "3 more boards are wrong or repeated."}));
    }

    void aLocalSearchGetsItsTaskSuggested()
    {
        QVERIFY(mark("[0, 0, 1, 3]\n[1, 3, 0, 2]\n").findings(true).last().contains("--last"));
        QVERIFY(!mark("[1, 3, 0, 2]\n[0, 0, 1, 3]\n").suggestsLast);
    }

    void aMissingSolutionIsNamedAsTheStudentWouldPrintIt()
    {
        for (const Fill fill : {Fill::Rows, Fill::Columns})
            QVERIFY(mark("2 4 1 3", {Puzzle(4), fill, Demand::AllSolutions})
                        .problems.last()
                        .endsWith("such as [3 1 4 2]."));
    }

    void documentsAreNamedAsWhatTheyAre()
    {
        for (const auto &[bytes, name] :
             {std::pair("%PDF-1.4", "PDF"), std::pair("{\\rtf1 2 4 1 3}", "RTF"),
              std::pair("PK\3\4 word/document.xml", "Word"), std::pair("\x89PNG\r\n", "picture")})
            QVERIFY2(mark(bytes).problems.value(0).contains(name), name);
    }

    void ambiguityNamesTheOptionThatSettlesIt()
    {
        QVERIFY(mark("1 2 4 1 3", {.namesOptions = true}).problems.value(0).contains("--size"));
        QVERIFY(mark("1 2 4 1 3").problems.value(0).endsWith("The size may settle it."));
        QCOMPARE(mark("1 2 4 1 3", {Puzzle(4)}).verdict, Verdict::Correct);
        QCOMPARE(mark("1 2 4 1 3", {Puzzle(5)}).verdict, Verdict::Wrong);
        QVERIFY(mark("There is no solution.", {.namesOptions = true})
                    .problems.value(0)
                    .contains("--size"));
        QCOMPARE(mark("There is no solution.", {Puzzle(2)}).verdict, Verdict::Correct);
        QCOMPARE(mark("There is no solution.", {Puzzle(4)}).verdict, Verdict::Wrong);
        QCOMPARE(mark("It does not compile.", {Puzzle(2)}).verdict, Verdict::Unreadable);
    }

    void givensAndBlockedSquaresAreChecked()
    {
        Puzzle puzzle(4);
        puzzle.setGiven({0, 1});
        QCOMPARE(mark("2 4 1 3", {puzzle, Fill::Rows, Demand::AllSolutions}).verdict,
                 Verdict::Correct);
        QVERIFY(mark("2 4 1 3", {puzzle, Fill::Columns}).problems.value(0).contains("given queen"));
        puzzle.setBlocked({1, 3});
        QVERIFY(mark("2 4 1 3", {puzzle}).problems.value(0).contains("blocked"));
    }

    void everyEncodingReadsTheSame()
    {
        const QString text = "Lösung\r\n· Q · ·\r\n· · · Q\r\nQ · · ·\r\n· · Q ·\r\n";
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE,
                                    QStringConverter::Utf16BE, QStringConverter::Latin1})
            QCOMPARE(mark(QStringEncoder(encoding, QStringConverter::Flag::WriteBom).encode(text))
                         .verdict,
                     Verdict::Correct);
    }

    void mutatedAnswersAlwaysGetAVerdict()
    {
        std::mt19937 random(11);
        const std::vector<Queens> boards = referenceSolutions(Puzzle(6));
        std::set<Verdict> seen;
        for (const Writer &writer : forms()) {
            const QByteArray text = written(writer, boards);
            for (int round = 0; round < 40; ++round) {
                const Marking marking =
                    mark(mutated(text, random),
                         {round % 2 == 0 ? std::optional(Puzzle(6)) : std::nullopt});
                QCOMPARE(marking.findings().isEmpty(), marking.verdict == Verdict::Correct);
                seen.insert(marking.verdict);
            }
        }
        QCOMPARE(seen.size(), std::size_t{3});
    }

    void noCellBecomesAFormula()
    {
        const QByteArray csv = markingsAsCsv({{.file = "=1+1"}, {.file = " @x;-y \"z\"\n"}});
        QVERIFY2(csv.contains("\n\"'=1+1\",") && csv.contains("\n\"' @x;'-y \"\"z\"\"?\","), csv);
    }
};

QTEST_GUILESS_MAIN(MarkingTest)
#include "tst_marking.moc"
