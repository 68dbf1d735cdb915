#include "features/marking/marker.h"
#include "features/marking/markingreport.h"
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
                QCOMPARE(marking.verdict, missing > 0      ? Verdict::Wrong
                                          : duplicates > 0 ? Verdict::Unreadable
                                                           : Verdict::Correct);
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
                // An empty file earns no points.
                if (text.isEmpty() || (size == 3 && text.startsWith("solution,")))
                    continue;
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
        row("Line 1: The board should have 4 queens, and has 3.", "[1, 3, 0, -1]");
        row("Line 1: The board should have 4 queens, and has 3", ".Q..\n....\nQ...\n..Q.\n");
        row("Line 5: The queens at", ".Q..\n...Q\nQ...\n..Q.\n2 4 3 1\n");
        row("Line 2: The board should have 4 queens, and has 3.", "[2, 4, 1, 3]\n[3, 1, None, 2]");
        row("Line 2 may not be meant as an answer. If it is: The board should have 4 queens, and "
            "has 3.",
            "Qs = [2,4,1,3] ;\nQs = [3,1,4,_B] ;");
        row("Line 1: The queens at row 1, column 1 and row 2, column 1",
            "Solution 1: [1, 1, 1, 1]\n. Q . .\n. . . Q\nQ . . .\n. . Q .");
        row("Line 3 may not be meant as an answer. If it is: The board should have 4 queens, and "
            "has 2",
            "[2, 4, 1, 3]\n[3, 1, 4, 2]\n[1, 2]");
        row("Line 2 may not be meant as an answer. If it is: The board should have 4 queens, and "
            "has 2",
            "(1,2) (2,4) (3,1) (4,3)\n(1,3) (2,1)");
        row("Line 2: The board should have 4 queens",
            "{0=1, 1=3, 2=0, 3=2}\n{0=2, 1=0, 2=3, 3=-1}");
        row("Line 2 may not be meant as an answer", "[2, 4, 1, 3]\n[3, x, 4, 2]");
        row("Line 3: The board should have 4 queens", "2 4 1 3\n\nSolution 2: 3 1 ? 2");
        row("Line 2: The queens at row 0, column 0 and row 1, column 0",
            "1 3 0 2\n0 0 0 2\n2 0 3 1");
        row("Line 1: The queens at row 1, column 2 and row 2, column 3",
            "0 1 0 0\n0 0 2 0\n3 0 0 0\n0 0 0 4");
        row("Line 2 may not be meant as an answer. If it is: The board should have 4 queens, and "
            "has 6",
            "2 4 1 3\n3 1 4 2 1 3");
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
        QVERIFY(marking.verdict != Verdict::Correct);
    }

    void aWrongBoardIsNeverPassedOverForItsForm()
    {
        const QByteArray grid = ". Q . .\n. . . Q\nQ . . .\n. . Q .\n";
        const QByteArrayList texts{"0 0 0 0\n1 3 0 2",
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
                                   "Solution 1: 2 4 1 3\nSolution 3: oh dear",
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
        QVERIFY(mark("1 2 4 1 3", {.namesOptions = true}).problems.last().contains("--size"));
        QVERIFY(mark("1 2 4 1 3").problems.last().endsWith("The size may settle it."));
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
                         {.puzzle = round % 2 == 0 ? std::optional(Puzzle(6)) : std::nullopt,
                          .demand = round % 4 == 0 ? Demand::AllSolutions : Demand::AnySolutions});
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
