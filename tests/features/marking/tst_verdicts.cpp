#include "features/marking/diagnosis.h"
#include "features/marking/marker.h"
#include "features/marking/markingreport.h"
#include "support/reference.h"

#include <QTest>

using namespace nqueens;
using namespace nqueens::test;

class VerdictsTest final : public QObject
{
    Q_OBJECT

private slots:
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
        row("working lists", "[0]\n[0, 2]\n[0, 3, 1]\n[1, 3, 0]\n[1, 3, 0, 2]\n", "correct 1");
        row("working after the last board", "[1, 3, 0, 2]\n[3, 0]\n[3, 0, 2]\n", "unreadable");
        row("the last try, and then the solution",
            "[1]\n[1, 3]\n[1, 3, 0]\n[1, 3, 0, 2]\n[1, 3, 0, 2]\n", "correct 1");
        row("rows that Node wraps", "[\n  0, 2, 4,\n  1, 3\n]\n[\n  4, 2, 0,\n  3, 1\n]\n",
            "correct 2");
        row("a number on each line", "Column: 2\nColumn: 4\nColumn: 1\nColumn: 3\n", "correct 1");
        row("a row of queens", "- - - -\nQ Q Q Q\n- - - -\n- - - -\n", "wrong 1", 4);
        row("a false total above", "Total: 4\n" + first + '\n' + second, "unreadable", 4, all);
        row("a misnumbered board", "Solution 1:\n" + first + "Solution 3:\n" + second, "unreadable",
            4, all);
        row("an editor's closing lines",
            first + "Time taken: 0.02 s\nProcess finished with exit code 0", "correct 1");
        row("Windows' pause in other languages",
            first
                + "请按任意键继续. . .\nDrücken Sie eine beliebige Taste . . .\nPresione una tecla "
                  "para continuar . . .",
            "correct 1");
        row("a queen with a mark of her own", ". U . .\n. . . Q\nQ . . .\n. . Q .\n", "unreadable",
            4);
        row("prompts", "Enter a size from 4 to 10: \n" + first + "Again? (y/n)", "correct 1");
        row("a total like a size", first + '\n' + second + "Size: 3", "unreadable", 4, all);
        row("a total like a title", first + "Solutions to the queens problem 3", "unreadable", 4);
        row("boards in letters", "BDAC\nCADB\nTotal: 2", "unreadable", 4, all);
        row("rows and columns apart", "[3, 1, 0, 2]\n[2, 3, 1, 0]", "unreadable", 4);
        row("none, in unknown words", "Q . .\n. . Q\n. . .\nGeen oplossing", "unreadable", 3);
        row("a time like a count", "Total time: 15", "unreadable", 8, Demand::Number);
        row("a crash before the last board", "IndexError: 4\n" + first, "unreadable crashed", 4,
            Demand::LastBoard);
        row("open borders",
            "0 | 1 | 0 | 0\n--+---+---+--\n0 | 0 | 0 | 1\n--+---+---+--\n1 | 0 | 0 | "
            "0\n--+---+---+--\n0 | 0 | 1 | 0",
            "correct 1");
        row("emptied, with a total", "[]\n[]\nTotal solutions: 2", "wrong 2 shared-list", 4, all);
        row("only the last solution", "5 3 1 6 4 2", "wrong 1", 6, all);
        row("a spare entry that solves too", "[0, 2, 4, 6, 1, 3, 5]\n[0, 3, 6, 2, 5, 1, 4]",
            "correct 2", 6);
        row("an excuse", "I have no solution for this homework", "unreadable", 3);
        row("streams of a notebook",
            QByteArray("{'cells': [{'cell_type': 'code', 'outputs': [{'name': 'stdout', 'text': "
                       "'[3, 1,'}, {'name': 'stderr', 'text': '50%|#| 2/4'}, {'name': 'stdout', "
                       "'text': ' 4, 2]'}]}]}")
                .replace('\'', '"'),
            "correct 1");
        QByteArray permutations;
        QByteArray tries;
        QByteArray order = "1234";
        do {
            permutations += order + '\n';
            tries += order + (order == "2413" || order == "3142" ? " is safe\n" : "\n");
        } while (std::ranges::next_permutation(order).found);
        row("a known mistake", permutations, "wrong 24 no-diagonal-test", 4);
        row("the same boards as tries", tries, "unreadable", 4);
        row("unfilled lists", "[0, -1, -1, -1]\n[0, 2, -1, -1]\n[1, 3, 0, -1]\n[1, 3, 0, 2]\n",
            "correct 1");
        row("zeros first", "start [0, 0, 0, 0]\nend [1, 3, 0, 2]\n", "unreadable");
        row("log", "try 0 0\ntry 1 0\ntry 1 1\ntry 1 2\ntry 2 0\ntry 2 1\n" + first, "correct 1");
        row("log of moves",
            "put (0,0)\nput (1,2)\nundo (1,2)\nput (1,3)\nput (2,1)\nundo (2,1)\n" + first,
            "correct 1");
        row("echo by columns", first + "[3, 1, 4, 2]\n" + second + "[2, 4, 1, 3]\n", "correct 2", 4,
            all);
        row("listed twice", "2 4 1 3\n3 1 4 2\n\n" + first + '\n' + second, "correct 2", 4, all);
        row("two runs", "$ ./queens\n2 4 1 3\n3 1 4 2\n$ ./queens\n2 4 1 3\n3 1 4 2\n",
            "unreadable");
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
        row("rows above columns", "Row: 1 2 3 4\nCol: 2 4 1 3\n", "unreadable");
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

        row("a table of attacks", "2 0 3 2\n3 3 3 0\n0 3 3 3\n2 3 0 2\n\n" + first, "unreadable");
        row("scores", "gen 1 h 3\ngen 2 h 3\ngen 3 h 1\ngen 4 h 0\n[1, 3, 0, 2]\n", "unreadable");
        row("zeros being filled",
            "[0, 2, 0, 0]\n[0, 3, 1, 0]\n[1, 0, 0, 0]\n[1, 3, 0, 0]\n[1, 3, 0, 2]\n", "unreadable");
        row("a tally beside the board", "[1, 3, 0, 2]\nattacks: [0, 0, 0, 0]\n", "unreadable");
        row("cut off", first + "\n. . Q .\nQ . . .\n", "unreadable");
        row("a row too many", first + ". . . .\n", "correct 1");
        row("a queen short", "[1, 3, 5, 2, 4]\n[2, 4, 1, 3, None]\n[3, 1, 4, 2, 5]", "unreadable");
        row("decimal comma", "r1;r2;r3;r4\n2,0;4;1;3\n", "unreadable");
        row("bit masks", "[2, 8, 1, 4]\n", "unreadable");
        row("one board or two", "[2, 4, 1, 3]\n" + second, "unreadable", 4, all);
        row("table of counts", "n solutions steps ms\n4 2 60 0\n5 10 220 0\n6 4 894 1\n",
            "unreadable");
        row("a count of none", "count = 0\n", "correct 0", 3);
        row("no file", "cat: the file does not exist\n", "unreadable crashed", 3);
        row("source", "def solve(n):\n    board = [0, 0, 0, 0]\n    return board\n",
            "unreadable source-code", 4);
        row("traceback",
            "Traceback (most recent call last):\n  File \"q.py\", line 3\n    go([0, 0, 0, "
            "0])\nIndexError: out of range\n",
            "unreadable crashed", 4);
        row("only a count", "92\n", "wrong 0 count-only", 8);
        row("nothing", " \n", "unreadable empty", 8);
        row("none, after a try", "Q . .\n. . Q\n. . .\nNo solution exists\n", "correct 0", 3);

        row("other size", first, "wrong 0 other-size", 8);
        row("first only", "1 3 5 2 4\n", "wrong 1 stopped-at-first", 5, all);
        row("one half", "2 4 6 1 3 5\n3 6 2 5 1 4\n", "wrong 2 mirror-half", 6, all);
        row("two of four", "2 4 6 1 3 5\n5 3 1 6 4 2\n", "wrong 2", 6, all);
        row("shared and emptied", "[[], [], [], []]", "wrong 4 shared-list", 6);
        row("shared", "[[3, 3, 3, 3], [3, 3, 3, 3]]", "wrong 2 shared-list");
        row("shared and reset", "[[-1, -1, -1, -1], [-1, -1, -1, -1]]", "wrong 2 shared-list", 4);
        row("thin evidence", "[1, 3, 5, 2, 2]", "wrong 1");
        row("one slip", "[1, 3, 0, 2]\n[2, 0, 3, 1]\n[3, 3, 3, 3]", "unreadable", 4, all);
        row("last is right", "[0, 0, 1, 3]\n[1, 0, 1, 3]\n[1, 3, 0, 2]\n", "correct 1", 4,
            Demand::LastBoard);
        row("last is wrong", "[1, 3, 0, 2]\n[1, 3, 0, 3]\n", "unreadable", 4, Demand::LastBoard);

        row("indexed", "x[1]=2 x[2]=4 x[3]=1 x[4]=3", "correct 1", 4);
        row("indexed from 0",
            "c(0) = 1, c(1) = 3, c(2) = 0, c(3) = 2\nc(0) = 2, c(1) = 0, c(2) = 3, c(3) = 1",
            "correct 2", 4, all);
        row("named queens", "Q1=2 Q2=4 Q3=1 Q4=3\nQ1=3 Q2=1 Q3=4 Q4=2", "correct 2", 4, all);
        row("named like squares", "a1=2 a2=4 a3=1 a4=3", "correct 1", 4);
        row("indexed and wrong", "x[1]=2 x[2]=4 x[3]=3 x[4]=1", "wrong 1", 4);
        row("a self-test", "ok([1, 3, 2, 0]) -> False\nok([1, 3, 0, 2]) -> True", "unreadable", 4);
        row("tries, then the answer", "Is [1, 3, 2, 0]\nIs [1, 3, 0, 2]\nSolution: [1, 3, 0, 2]",
            "unreadable", 4);
        row("tries, then what was found",
            "Trying [0, 1, 2, 3]\nTrying [1, 3, 2, 0]\nTrying [1, 3, 0, 2]\nFound [1, 3, 0, 2]",
            "unreadable", 4);
        row("turned down", "[1, 3, 2, 0] is not a solution\n[1, 3, 0, 2] is a solution",
            "unreadable", 4);
        row("a legend", "One column for each row, e.g. [0, 1, 2, 3]\n[1, 3, 0, 2]", "unreadable",
            4);
        row("an ellipsis", "2 4 6 1 3 5\n...\n5 3 1 6 4 2\n", "unreadable", 6, all);
        row("an ellipsis in a list", "[[2, 4, 6, 1, 3, 5], …]", "unreadable", 6, all);
        row("dots after a word", "Solving...\n" + first, "wrong 1 stopped-at-first", 4, all);
        row("an example", "Example: [1, 3, 0, 2]\nNo solution found after 1000 steps", "unreadable",
            4, Demand::LastBoard);
        row("no more", "[1, 3, 0, 2]\nNo more solutions", "correct 1", 4);
        row("none for another size", "n=4: [1, 3, 0, 2]\nn=3\nNo solution", "correct 1", 4);
        row("captions below", first + "Solution 1\n\n" + second + "Solution 2\n", "correct 2", 4);
        row("an ellipsis and words", "2 4 6 1 3 5\n...and 3 more", "unreadable", 6, all);
        row("an ellipsis after a board", "2 4 6 1 3 5 ...", "unreadable", 6, all);
        row("dots after a size", "For n = 4 ...\n" + first, "wrong 1 stopped-at-first", 4, all);
        row("chess after a prompt", "Enter N: 4\nb4 d3 a2 c1\nc4 a3 d2 b1", "correct 2", 4, all);
        row("chess after its size", "4 x 4: b4 d3 a2 c1\nc4 a3 d2 b1", "correct 2", 4, all);
        row("a square on each line", "Enter N: 4\nb4\nd3\na2\nc1\nc4\na3\nd2\nb1", "correct 2", 4,
            all);
        row("chess by ranks on one line", "b4 d3 a2 c1 | c4 a3 d2 b1", "correct 2");
        row("a pair far off", "(1,2) (2,4) (3,1) (4,3)\n(1,3) (2,1) (3,9) (4,2)", "unreadable", 4);
        row("a square far off", "b4 d3 a2 c1\nc4 a3 f2 b1", "unreadable", 4);
        row("headings with ornaments",
            "=== First solution ===\n[1, 3, 0, 2]\n=== All solutions ===\n[1, 3, 0, 2]\n[2, 0, 3, "
            "1]",
            "correct 2", 4, all);
        row("a start with ornaments",
            "--- Initial board ---\n[0, 2, 1, 3]\n--- Solution ---\n[1, 3, 0, 2]", "unreadable", 4);
        row("a start with more ornaments",
            "* * Start (n = 4) * *\n[0, 2, 1, 3]\n=== Result: ===\n[1, 3, 0, 2]", "unreadable", 4);
        row("a start in chess", "Initial board: a4 b3 c2 d1\nSolution: b4 d3 a2 c1", "unreadable",
            4);
        row("a start in FEN", "Initial board: Q3/1Q2/2Q1/3Q\nSolution: 1Q2/3Q/Q3/2Q1", "unreadable",
            4);
        row("a start on one line", "Start: Q... .Q.. ..Q. ...Q\nSolution: .Q.. ...Q Q... ..Q.",
            "unreadable", 4);
        row("an empty corner", "\tr1\tr2\tr3\tr4\n0\t2\t4\t1\t3\n1\t3\t1\t4\t2", "correct 2", 4);
        row("no corner", "V1\tV2\tV3\tV4\n1\t2\t4\t1\t3\n2\t3\t1\t4\t2", "unreadable", 4);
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
        row("an expected count", "Testing 92 solutions expected\nGot: 0", "unreadable", 8, number);
        row("only an expected count", "Expected solutions: 92", "unreadable", 8, number);
        row("the expected count", "Expected: 92\nGot: 92", "correct 0", 8, number);
        row("a rival count", "Known total: 92\nMine: 88", "unreadable", 8, number);
        row("count and work", "Total: 92\nSchritte: 2057", "correct 0", 8, number);
        row("count in French", "Il y a 92 solutions pour 8 reines (12 solutions uniques)",
            "correct 0", 8, number);
        row("count in Korean", "8-퀸 문제의 해는 92개입니다", "correct 0", 8, number);
        row("count", "Enter N: 8\nFound 92 solutions (12 unique) after 876 backtracks in 3 ms\n",
            "correct 0", 8, number);
        row("count in groups", "12\n14,200\n", "correct 0", 12, number);
        row("count in a table", "n=4: 2\nn=5: 10\nn=6: 4\n", "correct 0", 5, number);
        row("count after boards", "Solution 1: 2 4 1 3\nSolution 2: 3 1 4 2\nTotal: 2\n",
            "correct 2", 4, number);
        row("wrong count", "Solutions for 8 queens: 2113\n", "wrong 0", 8, number);
        row("two counts", "Total: 96\nExpected total: 92\n", "unreadable", 8, number);
    }

    void eachKindOfOutputGetsItsVerdict()
    {
        QFETCH(QByteArray, text);
        QFETCH(MarkingRules, rules);
        QFETCH(QString, expected);
        const Marking marking = Marker(rules).markFile({"answer", text}, {});
        const QString found =
            keyOf(marking.verdict)
            + (marking.verdict == Verdict::Unreadable ? QString()
                                                      : ' ' + QString::number(marking.boards))
            + (marking.diagnosis ? ' ' + keyOf(*marking.diagnosis) : QString());
        QVERIFY2(found == expected, qPrintable(found + ' ' + marking.findings().join(' ')));
    }
};

QTEST_GUILESS_MAIN(VerdictsTest)
#include "tst_verdicts.moc"
