#include "features/marking/diagnosis.h"
#include "features/marking/marker.h"
#include "support/answerforms.h"
#include "support/reference.h"

#include <QTest>

#include <random>

using namespace nqueens;
using namespace nqueens::test;

// Right and faulty solvers print their boards in random forms, amid noise. Each gets its verdict
// and its diagnosis, or needs a look, and never the opposite.
class FaultySolversTest final : public QObject
{
    Q_OBJECT

    using Boards = std::vector<Queens>;
    using Rejects = bool (*)(int down, int across);

    struct Solver
    {
        std::optional<Diagnosis> fault;
        Boards (*solve)(int size);
    };

    static Boards search(int size, Rejects rejects, const Queens &start = {})
    {
        if (start.count() == size)
            return {start};
        Boards boards;
        for (int column = 0; column < size && boards.size() < 150; ++column) {
            bool isSafe = true;
            for (int row = 0; row < start.count(); ++row)
                isSafe = isSafe && !rejects(start.count() - row, column - start[row]);
            if (isSafe)
                std::ranges::copy(search(size, rejects, start.with(column)), back_inserter(boards));
        }
        return boards;
    }

    static Boards right(int size) { return referenceSolutions(Puzzle(size)); }

    static std::vector<Solver> solvers()
    {
        return {
            {std::nullopt, right},
            {Diagnosis::NoColumnTest,
             [](int size) {
                 return search(size, [](int down, int across) { return down == std::abs(across); });
             }},
            {Diagnosis::NoDiagonalTest,
             [](int size) { return search(size, [](int, int across) { return across == 0; }); }},
            {Diagnosis::OneDiagonalOnly,
             [](int size) {
                 return search(size,
                               [](int down, int across) { return across == 0 || down == across; });
             }},
            {Diagnosis::NeighboursOnly,
             [](int size) {
                 return search(
                     size, [](int down, int across) { return down == 1 && std::abs(across) <= 1; });
             }},
            {Diagnosis::StoppedAtFirst, [](int size) { return Boards{right(size).front()}; }},
            {Diagnosis::MirrorHalf,
             [](int size) {
                 Boards boards = right(size);
                 std::erase_if(boards, [&](const Queens &board) { return 2 * board[0] >= size; });
                 return boards;
             }},
            {Diagnosis::OtherSize, [](int size) { return right(size - 1); }},
            {Diagnosis::SharedList,
             [](int size) { return Boards(right(size).size(), right(size).back()); }}};
    }

    enum class Mix : std::uint8_t { OneForm, EachBoardTwice, AFormForEachBoard };

    static QByteArray printed(const Boards &boards, Mix mix, std::mt19937 &random)
    {
        static const QList<Writer> all = forms();
        static const QStringList noise{"",
                                       "ada@lab-3:~/hw2$ python3 queens.py\n",
                                       "Homework 3, 2026-03-01 12:30:45\n",
                                       "==========================\n",
                                       "Nodes visited: 2057, time: 0.013 s\n",
                                       "Поиск решений...\n",
                                       "Process finished with exit code 0\n"};
        const auto anyOf = [&](const auto &choices) { return choices[random() % choices.size()]; };
        Writer writer = anyOf(all);
        const Writer second = anyOf(all);
        const QString between = random() % 3 == 0 ? '\n' + anyOf(noise) : QString();
        QString text = anyOf(noise) + anyOf(noise);
        int number = 0;
        for (const Queens &board : boards) {
            if (mix == Mix::AFormForEachBoard)
                writer = anyOf(all);
            text += writer(board, ++number);
            if (mix == Mix::EachBoardTwice && second(board, 1) != writer(board, 1))
                text += '\n' + second(board, number);
            text += mix == Mix::OneForm ? between : '\n' + between;
        }
        return (text + '\n' + anyOf(noise)).toUtf8();
    }

private slots:
    void neverGetTheOppositeVerdict_data()
    {
        QTest::addColumn<int>("place");
        int place = 0;
        for (const Solver &solver : solvers())
            QTest::newRow(solver.fault ? qPrintable(keyOf(*solver.fault)) : "right") << place++;
    }

    void neverGetTheOppositeVerdict()
    {
        QFETCH(int, place);
        const Solver solver = solvers()[place];
        const int rounds = qEnvironmentVariableIsSet("NQUEENS_ROUNDS")
                               ? qEnvironmentVariableIntValue("NQUEENS_ROUNDS")
                           : solver.fault ? 45
                                          : 300;
        int decided = 0;
        int diagnosed = 0;
        for (int round = 0; round < rounds; ++round) {
            std::mt19937 random(1000 * round + place);
            const int size = 5 + static_cast<int>(random() % 3);
            // One board in many forms is one board.
            const auto mix =
                solver.fault == Diagnosis::SharedList ? Mix::OneForm : static_cast<Mix>(round % 3);
            const QByteArray text = printed(solver.solve(size), mix, random);
            const Marking marking = Marker({Puzzle(size), Fill::Rows, Demand::AllSolutions})
                                        .markFile({"answer", text}, {});
            if (marking.verdict == Verdict::Unreadable)
                continue;
            const bool isRight =
                marking.verdict == (solver.fault ? Verdict::Wrong : Verdict::Correct)
                && (!marking.diagnosis || marking.diagnosis == solver.fault);
            QVERIFY2(isRight, marking.findings().join(' ').toUtf8() + '\n' + text.left(600));
            ++decided;
            diagnosed += marking.diagnosis == solver.fault && round % 3 < 2 ? 1 : 0;
        }
        // Giving up is no way to pass, though among so many forms one may well be unclear.
        const int plainRounds = 2 * rounds / 3;
        QVERIFY2(4 * diagnosed > 3 * plainRounds,
                 qPrintable(QString("%1 decided, %2 diagnosed").arg(decided).arg(diagnosed)));
    }
};

QTEST_GUILESS_MAIN(FaultySolversTest)
#include "tst_faultysolvers.moc"
