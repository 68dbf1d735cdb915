#include "features/marking/marker.h"
#include "support/answerforms.h"
#include "support/reference.h"

#include <QTest>

#include <random>

using namespace nqueens;
using namespace nqueens::test;

// What follows from the rule in docs/marking.md, tried on right answers in every form.
class MarkingRuleTest final : public QObject
{
    Q_OBJECT

    struct Answer
    {
        MarkingRules rules;
        Count total = 0;
        QStringList parts; // a board in each
    };

    static int rounds() { return std::max(600, qEnvironmentVariableIntValue("NQUEENS_ROUNDS")); }

    template <typename Choices>
    static auto anyOf(const Choices &choices, std::mt19937 &random)
    {
        return choices[random() % choices.size()];
    }

    static Marking mark(const MarkingRules &rules, const QList<HandedFile> &files)
    {
        return Marker(rules).mark([&](const FileSink &sink) { std::ranges::for_each(files, sink); },
                                  {});
    }

    static Answer rightAnswer(std::mt19937 &random)
    {
        static const QList<Writer> all = forms();
        const Puzzle puzzle(4 + static_cast<int>(random() % 3));
        std::vector<Queens> boards = referenceSolutions(puzzle);
        Answer answer{{puzzle, Fill::Rows, static_cast<Demand>(random() % 3)}, boards.size()};
        if (answer.rules.demand != Demand::AllSolutions)
            boards = {anyOf(boards, random)};
        const Writer writer = anyOf(all, random);
        for (const Queens &board : boards)
            answer.parts << writer(board, static_cast<int>(answer.parts.size()) + 1);
        return answer;
    }

    static QString addition(int size, std::mt19937 &random)
    {
        static const QList<Writer> all = forms();
        Queens board;
        for (int rows = random() % 3 == 0 ? size - 1 : size; board.count() < rows;)
            board.push(static_cast<int>(random() % rows));
        const QStringList lines{"Total: 7",    "No solution", "0",       "Segmentation fault",
                                "[]",          "1 2 3 4",     ". . Q .", "0 0 0 0",
                                "x = 3",       "(1, 2)",      "-----",   "Q",
                                "Solution 9:", "n = 7",       "[",       "3 1"};
        return random() % 2 == 0 ? anyOf(lines, random) + '\n'
                                 : anyOf(all, random)(board, 1) + '\n';
    }

private slots:
    void addingToARightAnswerNeverMakesItWrong()
    {
        for (int round = 0; round < rounds(); ++round) {
            std::mt19937 random(round);
            const Answer answer = rightAnswer(random);
            const int size = answer.rules.puzzle->size();
            // Between the boards, or between any two lines.
            QStringList parts = round % 2 == 0
                                    ? answer.parts
                                    : answer.parts.join("").replace("\n", "\n\f").split('\f');
            QList<HandedFile> files;
            for (int added = 0; added <= round % 3; ++added) {
                if (random() % 4 == 0)
                    files << HandedFile{"more.txt", addition(size, random).toUtf8()};
                else
                    parts.insert(static_cast<qsizetype>(random() % (parts.size() + 1)),
                                 '\n' + addition(size, random));
            }
            files << HandedFile{"out.txt", parts.join("").toUtf8()};
            const Marking marking = mark(answer.rules, files);
            QVERIFY2(marking.verdict != Verdict::Wrong, QByteArray::number(round) + ' '
                                                            + marking.findings().join(' ').toUtf8()
                                                            + '\n' + files.last().bytes);
        }
    }

    void aFalseTotalOrAnUnknownClosingLineNeverPasses()
    {
        const QStringList totals{
            "Total: %1", "%1 solutions found", "Anzahl der Lösungen: %1", "共 %1 种",
            "%1",        "Ratkaisuja: %1"};
        const QStringList closings{
            "No solution exists", "Ei ratkaisua", "解なし",   "Killed", "FAILED", "None", "Λάθος",
            "Bus error",          "False",        "Valid: no"};
        int passedBefore = 0;
        for (int round = 0; round < rounds(); ++round) {
            std::mt19937 random(round);
            const Answer answer = rightAnswer(random);
            const QByteArray text = answer.parts.join("").toUtf8();
            passedBefore +=
                mark(answer.rules, {{"out.txt", text}}).verdict == Verdict::Correct ? 1 : 0;
            const Count falseTotal = (answer.total + 1 + random() % 11) % 12;
            const QByteArray line =
                (round % 2 == 0 ? anyOf(totals, random).arg(falseTotal) : anyOf(closings, random))
                    .toUtf8();
            QVERIFY2(mark(answer.rules, {{"out.txt", text + '\n' + line}}).verdict
                         == Verdict::Unreadable,
                     text + '\n' + line);
            QVERIFY2(mark(answer.rules, {{"out.txt", text}, {"log.txt", line}}).verdict
                         == Verdict::Unreadable,
                     line);
        }
        // Giving up is no way to pass.
        QVERIFY2(passedBefore > rounds() * 9 / 10, QByteArray::number(passedBefore));
    }

    void theTeacherRulesOnceOnEachKindOfLineOrFile()
    {
        MarkingRules rules{Puzzle(4), Fill::Rows, Demand::AllSolutions};
        const auto work = [](const char *closing) {
            return QList<HandedFile>{{"out.txt", QByteArray("2 4 1 3\n3 1 4 2\n") + closing},
                                     {"hw/about.txt", "I liked it.\nA lot."}};
        };
        const QList<Marking::Query> queries = mark(rules, work("Depth: 17")).queries;
        QCOMPARE(queries.size(), 2);
        QCOMPARE(queries[0].example + ", " + queries[1].example, "Depth: 17, about.txt");
        rules.kinds = {{queries[0].kind, true}};
        QCOMPARE(mark(rules, work("Depth: 9")).verdict, Verdict::Unreadable);
        rules.kinds[queries[1].kind] = true;
        QCOMPARE(mark(rules, work("Depth: 9")).verdict, Verdict::Correct);

        rules.kinds[mark(rules, work("Total: 3")).queries[0].kind] = false;
        QCOMPARE(mark(rules, work("Total: 5")).verdict, Verdict::Wrong);
        QVERIFY(mark(rules, work("Total: 5")).problems[0].endsWith("Total: 5"));
        QCOMPARE(mark(rules, work("Total: 2")).verdict, Verdict::Correct);
    }

    void whatWasNotReadKeepsAnAnswerFromBeingWrong()
    {
        const MarkingRules rules{Puzzle(4), Fill::Rows, Demand::AllSolutions};
        const HandedFile half{"a.txt", "2 4 1 3"};
        for (
            const HandedFile &other : QList<HandedFile>{
                {"b.pdf", "%PDF-1.4"},
                {"b.txt", {}, "It cannot be read."},
                {"b.html", "<p><img src='b.png'></p>"},
                {"b.txt", "c a d b"},
                {"b.ipynb",
                 R"({"cells": [{"cell_type": "code", "outputs": [{"data": {"image/png": "AAAA"}}]}]})"}})
            QVERIFY2(mark(rules, {half, other}).verdict == Verdict::Unreadable, other.bytes);
        for (const char *name : {"README.md", "queens.py"})
            QCOMPARE(mark(rules, {half, {name, "[3, 1, 4, 2]"}}).diagnosis,
                     Diagnosis::StoppedAtFirst);
    }
};

QTEST_GUILESS_MAIN(MarkingRuleTest)
#include "tst_markingrule.moc"
