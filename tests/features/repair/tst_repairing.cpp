#include "core/failure.h"
#include "features/repair/repairlisting.h"
#include "features/repair/repairnarrator.h"
#include "features/repair/repairplayer.h"
#include "support/program.h"

#include <QTest>

#include <numeric>
#include <random>

using namespace nqueens;
using namespace nqueens::test;
using local::Setup;

class RepairingTest final : public QObject
{
    Q_OBJECT

    // Russell and Norvig's board with 17 pairs.
    const Setup m_book{
        .method = local::RepairMethod::Hill, .ownStart = {4, 5, 6, 3, 4, 5, 6, 5}, .seed = 4};

    static std::shared_ptr<const local::Moment> momentOf(const Setup &setup, Count number)
    {
        const auto run = std::make_shared<local::Recording>(setup);
        return std::make_shared<local::Moment>(std::make_shared<local::Viewer>(run),
                                               std::min(number, run->lastNumber()));
    }

    static QString sentence(const Setup &setup, Count number, Convention convention = {})
    {
        return RepairNarrator(*momentOf(setup, number), convention).describe().joined();
    }

private slots:
    void eachWayOfGettingStuckIsNamed()
    {
        QVERIFY(sentence(m_book, 0).startsWith("The start has 17 attacking pairs."));
        QVERIFY(sentence(m_book, 1).startsWith("The pairs fall from 17 to 12."));
        QVERIFY(sentence(m_book, 1).contains("one of 8 best moves"));
        QVERIFY(sentence(m_book, 5).startsWith("Stuck on a plateau, with 1 pair."));
        QVERIFY(sentence(m_book, 5).contains("proves nothing"));

        Setup sideways = m_book;
        sideways.sideways = 100;
        QVERIFY(
            sentence(sideways, 7).startsWith("A sideways move on a plateau: 2 of at most 100."));
        QVERIFY(sentence(sideways, unlimited).startsWith("Solved in 15 steps."));

        const Setup restarting{.method = local::RepairMethod::Hill, .seed = 22, .restarts = 1};
        QVERIFY(sentence(restarting, 3).startsWith("Stuck in a local minimum"));
        QVERIFY(sentence(restarting, 4).startsWith("Restart 1:"));
        QVERIFY(sentence({.size = 3}, unlimited).startsWith("The limit of steps is reached"));
        QVERIFY(sentence({.size = 2}, unlimited).contains("proves nothing"));
        QVERIFY(sentence({.size = 1}, 0).startsWith("The start is already a solution."));
    }

    void sentencesFollowTheConvention()
    {
        QVERIFY(sentence({.seed = 3}, 1)
                    .contains("queen in row 2 moves to column 2. It has 1 attacker"));
        QVERIFY(sentence({.seed = 3}, 4, {Fill::Columns, Numbering::FromZero})
                    .startsWith("The queen in column 6 stays."));
        QVERIFY(sentence({.seed = 3}, 4, {Fill::Rows, Numbering::Chess})
                    .contains(QRegularExpression("The queen on [a-h]2 stays")));
        QVERIFY(
            sentence({.size = 50, .start = local::Start::Random}, 1, {Fill::Rows, Numbering::Chess})
                .contains("row"));
    }

    void annealingTellsItsChances()
    {
        const Setup setup{.method = local::RepairMethod::Anneal};
        int told = 0;
        for (Count number = 1; number < 30; ++number) {
            const auto moment = momentOf(setup, number);
            const int rise = moment->attacksOnTarget - moment->attacksOnOrigin;
            QCOMPARE(moment->chance,
                     std::min(1.0, std::exp(-rise / setup.temperature(number - 1))));
            told += rise > 0;
            QCOMPARE(sentence(setup, number).contains(RepairNarrator::percent(moment->chance)),
                     rise > 0);
            QCOMPARE(sentence(setup, number).contains("refused"),
                     moment->step.event == local::RepairEvent::Refuse);
        }
        QVERIFY(told > 5);

        const Setup hopeless{.size = 3, .method = local::RepairMethod::Anneal};
        QCOMPARE(momentOf(hopeless, unlimited)->step.event, local::RepairEvent::Refuse);
        QVERIFY(sentence(hopeless, unlimited).contains("is refused. This proves nothing"));
    }

    void aUsersMoveIsHeldAgainstTheMethods()
    {
        const auto after = [&](local::RepairMethod method, Square to) {
            Setup setup = m_book;
            setup.method = method;
            setup.ownMoves[1] = to;
            return sentence(setup, 1);
        };
        QCOMPARE(after(local::RepairMethod::Hill, {0, 0}),
                 "Your move leaves 18 pairs. A best move would have left 12 pairs. It takes the "
                 "queen in row 2 to column 1.");
        QVERIFY(after(local::RepairMethod::Hill, {1, 0}).contains("could have made it too"));
        QVERIFY(after(local::RepairMethod::Conflicts, {1, 0}).contains("could have made it too"));
        QVERIFY(after(local::RepairMethod::Conflicts, {0, 0})
                    .contains("has 4 attackers, and the least attacked one has 0"));
        QVERIFY(after(local::RepairMethod::Anneal, {0, 0}).contains("36.8%"));
    }

    void aSightShowsWhatIsOnTheBoard()
    {
        for (const int size : {8, 40, 6000}) {
            const Setup setup{.size = size, .start = local::Start::Random};
            const Count last = momentOf(setup, unlimited)->number;
            for (const Count number : {Count{0}, last / 2, last - 1}) {
                const auto moment = momentOf(setup, number);
                const local::Board board(moment->columns());
                for (const local::Patch patch :
                     {moment->wholeBoard(), {{size / 4, size / 2}, size / 2}}) {
                    std::vector<Square> queens, attacked;
                    for (int row = 0; row < size; ++row) {
                        if (patch.contains(board.queen(row)))
                            queens.push_back(board.queen(row));
                        if (patch.contains(board.queen(row))
                            && board.attacksOn(board.queen(row)) > 0)
                            attacked.push_back(board.queen(row));
                    }
                    const auto sum = [](const std::vector<int> &cells) {
                        return std::reduce(cells.begin(), cells.end());
                    };
                    const auto sight = moment->sight(patch);
                    QVERIFY(sight->queens == queens
                            || sum(sight->queensInCell) == std::ssize(queens));
                    QVERIFY(sight->attacked == attacked
                            || sum(sight->attackedInCell) == std::ssize(attacked));
                    for (const auto &[first, second] : sight->pairs)
                        QVERIFY(attacks(first, second) && board.queen(first.row) == first);
                }
            }
        }
        const auto table = momentOf(m_book, 0)->sight({{}, 8})->scores;
        QCOMPARE(table.size(), 56U);
        QCOMPARE(std::ranges::count(table, true, &local::Sight::Score::isBest), 8);
    }

    void aSightThatFollowsTheStepsEqualsAFreshOne()
    {
        const auto run = std::make_shared<local::Recording>(
            Setup{.size = 9000, .start = local::Start::Random, .restarts = 1, .limit = 5400});
        QCOMPARE(run->restartsBy(run->lastNumber()), 1);
        std::mt19937 random(1);
        for (const local::Patch patch : {local::Patch{{}, 9000}, {{1000, 500}, 7000}}) {
            local::Viewer viewer(run);
            local::Replay replay(run);
            for (Count on = 0; on + 100 < run->lastNumber(); on += 60) {
                const Count number = on + random() % 100;
                replay.seek(number);
                const local::Sight fresh(replay, patch);
                const auto followed = viewer.sight(number, patch);
                QVERIFY(!fresh.queensInCell.empty());
                QCOMPARE(followed->queensInCell, fresh.queensInCell);
                QCOMPARE(followed->attackedInCell, fresh.attackedInCell);
            }
        }
    }

    void theWindowKeepsRestartsAndRefusesOnlyAHugeRandomStart()
    {
        const Setup greedy{.size = 2'000'000, .restarts = 5};
        QCOMPARE(RepairPlayer::completed(greedy, Puzzle(8)), greedy);
        RepairPlayer::check(greedy, {});
        QVERIFY_THROWS_EXCEPTION(
            Failure, RepairPlayer::check({.size = 1'000'001, .start = local::Start::Random}, {}));
    }

    void aSetupIsStoredWhole()
    {
        Setup setup = m_book;
        setup.start = local::Start::Greedy;
        setup.sideways = 3;
        setup.restarts = 2;
        setup.ownMoves[2] = {7, 0};
        QCOMPARE(View().set(setting::repair, setup)[setting::repair], setup);
        for (const QVariantMap &wrong :
             {QVariantMap{{"size", 0}},
              {{"method", "tabu"}},
              {{"seed", 0.5}},
              {{"queens", QVariantList{1, 3}}},
              {{"size", 3}, {"queens", QVariantList{1}}},
              {{"moves", QVariantList{QVariant(QVariantList{1, 9, 1})}}}})
            QVERIFY(!View({{"repair", wrong}}).find(setting::repair));
    }

    void thePythonRunsAndEveryEventHasItsLine()
    {
        for (const local::RepairMethod method :
             {local::RepairMethod::Conflicts, local::RepairMethod::Hill,
              local::RepairMethod::Anneal}) {
            for (const Convention convention :
                 {Convention{}, {Fill::Columns, Numbering::FromZero}}) {
                Setup setup{.size = 5, .method = method, .sideways = 100};
                if (method == local::RepairMethod::Hill && convention.byRows())
                    setup.ownStart = {0, 2, 4, 1, 1};
                for (const QString &language : repairLanguages()) {
                    const Listing listing = repairListing(language, setup, convention);
                    QVERIFY(!listing.program().contains(QRegularExpression("[$@«]")));
                    QCOMPARE(listing.lineOf.size(), method == local::RepairMethod::Hill ? 5 : 6);
                }
                // It has no seed, so it is run until it finds a solution.
                const QString program =
                    repairListing(repairLanguages().last(), setup, convention).program();
                QByteArray out;
                for (int tries = 0; tries < 20 && !out.contains('1'); ++tries)
                    out = runTool("python3", {"-c", program});
                local::Columns columns;
                for (const QByteArray &word : out.trimmed().split(' '))
                    columns.push_back(word.toInt() - convention.base());
                QVERIFY2(columns.size() == 5 && local::isSolution(columns), out);
            }
        }
    }
};

QTEST_GUILESS_MAIN(RepairingTest)
#include "tst_repairing.moc"
