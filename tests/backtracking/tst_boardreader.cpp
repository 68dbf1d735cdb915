#include "backtracking/reading/boardreader.h"
#include "board/symmetry.h"
#include "core/failure.h"
#include "features/repair/repairsetup.h"
#include "notation/solutionwriter.h"
#include "support/program.h"
#include "support/reference.h"

#include "support/lessontext.h"
#include <QTest>

using namespace nqueens;
using namespace nqueens::test;

namespace {

constexpr std::array allConventions{
    Convention{Fill::Rows, Numbering::FromOne}, Convention{Fill::Rows, Numbering::FromZero},
    Convention{Fill::Columns, Numbering::FromOne}, Convention{Fill::Columns, Numbering::FromZero}};

TextBoards read(const QByteArray &text, const Habits &habits = {})
{
    return std::get<TextBoards>(parseContents(text, habits));
}

QString problemWith(const QByteArray &text)
{
    try {
        parseLesson(text);
    } catch (const Failure &failure) {
        return failure.message();
    }
    return {};
}

QByteArray gridOf(const TextBoard &board)
{
    return QByteArray::fromStdString(boardText(board.puzzle(), {}, {}))
        .trimmed()
        .replace('\n', '/');
}

} // namespace

class BoardReaderTest final : public QObject
{
    Q_OBJECT

private slots:
    void everyFormatOfSolveReadsBack()
    {
        std::mt19937 random(31);
        for (const QString format :
             {"list", "csv", "jsonl", "json", "grid", "leetcode", "chess", "fen", "c64"}) {
            for (const Convention convention : allConventions) {
                for (const int size : {1, 4, std::uniform_int_distribution(5, 9)(random)}) {
                    const std::vector<Queens> all = referenceSolutions(Puzzle(size));
                    const std::size_t from = random() % all.size();
                    const std::size_t count = random() % 2 == 0 ? 1 : all.size() - from;
                    const QByteArray text =
                        runProgram({"solve", QString::number(size), "--format", format, "--from",
                                    QString::number(from + 1), "--limit", QString::number(count),
                                    "--by", convention.byRows() ? "rows" : "columns", "--base",
                                    QString::number(convention.base())})
                            .out;
                    std::vector<TextBoard> expected;
                    for (const Queens &solution : std::span(all).subspan(from, count))
                        expected.push_back(
                            {size, transformed(solution, convention.byRows() ? Symmetry::Identity
                                                                             : Symmetry::Transpose)
                                       .squares()});
                    QVERIFY2(problemWith(text).isEmpty() || count > 1, text);
                    QVERIFY2(read(text, {convention}).boards == expected, text);
                }
            }
        }
    }

    void everyPuzzleThatIsCopiedReadsBack()
    {
        std::mt19937 random(5);
        for (int round = 0; round < 300; ++round) {
            const Puzzle puzzle = randomPuzzle(random, round % maxSize + 1, round % 7 * 15);
            const QByteArray text = QByteArray::fromStdString(boardText(puzzle, {}, {}));
            QVERIFY2(parseLesson(text).puzzle == puzzle, text);
        }
    }

    void everyBoardOfRepairIsAStart()
    {
        for (const QString size : {"6", "32", "200"}) {
            const auto written = [&](const QString &format) {
                return runProgram({"repair", size, "--start", "random", "--limit", "0", "--format",
                                   format})
                    .out;
            };
            const local::Columns columns = parseStart(written("list"), {});
            QCOMPARE(QString::number(columns.size()), size);
            for (const QString format : {"text", "json", "csv", "grid", "leetcode", "chess", "fen"})
                QVERIFY2(parseStart(written(format), {}) == columns, qPrintable(size + format));
        }
    }

    void boardsAreReadAsPeoplePasteThem_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("grid");
        const auto row = [](const QByteArray &text, const QByteArray &grid) {
            QTest::newRow(text.toPercentEncoding()) << text << grid;
        };
        const QByteArray solution = ".Q../...Q/Q.../..Q.";
        for (const char *text :
             {"[2 4 1 3]", "1, 3, 0, 2", "2413", "b4 d3 a2 c1", "(1,2) (2,4) (3,1) (4,3)",
              "1 2\n2 4\n3 1\n4 3", "4\n0 1\n1 3\n2 0\n3 2", "{0: 1, 1: 3, 2: 0, 3: 2}",
              "Solution 1: [2, 4, 1, 3]", "```\n.Q..\n...Q\nQ...\n..Q.\n```",
              "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0", "· ♛ · ·\n· · · ♛\n♛ · · ·\n· · ♛ ·"})
            row(text, solution);
        row("[1, 3, -1, -1]", ".Q../...Q/..../....");
        row("[2, 4, 0, 0]", ".Q../...Q/..../....");
        row("[1, 4]", "Q..../...Q./...../...../.....");
        row("[0, 2]", "Q..../..Q../...../...../.....");
        row("[1, 2, 3, 4]", "Q.../.Q../..Q./...Q");
        row("1Q2/4/4/4 w - - 0 1", ".Q../..../..../....");
        row("_ _ Q _\n_ _ _ _\n_ _ _ _\n_ _ _ _", "..Q./..../..../....");
        row("4\n*...\n....\n....\n....\n0", "*.../..../..../....");
        row("_ _ * _\n_ _ _ _\n_ _ _ _\n_ _ _ _", "..*./..../..../....");
        row(R"({"a1", "b3"})", "...../...../.Q.../...../Q....");
        row("(1, 2), (4, 3)", ".Q.../...../...../..Q../.....");
    }

    void boardsAreReadAsPeoplePasteThem()
    {
        QFETCH(QByteArray, text);
        QFETCH(QByteArray, grid);
        const TextBoards found = read(text, {.size = 5});
        QCOMPARE(found.boards.size(), 1U);
        QCOMPARE(gridOf(found.boards.front()), grid);
        QVERIFY(found.doubt == TextBoards::Doubt::None);
    }

    void whatCouldBeQueensOrBlockedSquaresIsInDoubt()
    {
        const TextBoards counted = read("2\n0 3\n1 0\n", {.size = 4});
        QVERIFY(counted.doubt == TextBoards::Doubt::Pairs);
        QCOMPARE(gridOf(counted.boards.front()), "...*/*.../..../....");
        QCOMPARE(gridOf(read("4 1\n1 1\n0 0\n").boards.front()), "..../.*../..../....");
        QVERIFY(problemWith("6 1\n0 1\n0 0\n").contains("queens or blocked squares"));

        const QByteArray stars = "..*.\n*...\n...*\n.*..\n";
        QVERIFY(read(stars).doubt == TextBoards::Doubt::Stars);
        QCOMPARE(parseLesson(stars).puzzle.blockedSquares().size(), 4U);
    }

    void nothingIsSkippedInSilence()
    {
        QVERIFY(problemWith("Q.#.\n.##.\n#...\n....").contains("Line 1: '#' is no square"));
        QVERIFY(problemWith("Q _ # _\n_ # # _\n# _ _ _\n_ _ _ _").contains("unclear"));
        QVERIFY(problemWith("Q _ * _\n_ _ _ _\n_ _ _ _\n_ _ _ _").contains("unclear"));
        QVERIFY(problemWith("[2 4 1 3]\n[3 1 4 2]").contains("2 boards"));
        QVERIFY(problemWith("[2 4 1 9]").contains("from 1 to 4, not 9"));
        QVERIFY(problemWith("Dear class").contains("no board"));
        QVERIFY(problemWith(runProgram("repair 40 --format list").out).contains("size 40"));
    }
};

QTEST_GUILESS_MAIN(BoardReaderTest)
#include "tst_boardreader.moc"
