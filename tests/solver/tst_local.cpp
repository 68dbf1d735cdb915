// Also runs under the thread sanitizer.
#include "local/recording.h"
#include "local/run.h"
#include "local/trials.h"

#include <QTest>

#include <cmath>
#include <numeric>
#include <random>

using namespace nqueens;
using local::Columns;
using local::Ending;
using local::Run;
using local::runTrials;
using local::Setup;

namespace {

constexpr local::RepairMethod hill = local::RepairMethod::Hill;
constexpr local::RepairMethod conflicts = local::RepairMethod::Conflicts;
constexpr local::RepairMethod anneal = local::RepairMethod::Anneal;

int recountAttacks(const Columns &columns, Square square)
{
    int found = 0;
    for (int row = 0; row < std::ssize(columns); ++row)
        found += row != square.row && attacks({row, columns[row]}, square);
    return found;
}

Count recountPairs(const Columns &columns)
{
    Count ends = 0;
    for (int row = 0; row < std::ssize(columns); ++row)
        ends += recountAttacks(columns, {row, columns[row]});
    return ends / 2;
}

int leastAttacksIn(int row, const Columns &columns, const Setup &setup)
{
    int least = setup.size;
    for (int column = 0; column < setup.size; ++column) {
        if (setup.allows({row, column}))
            least = std::min(least, recountAttacks(columns, {row, column}));
    }
    return least;
}

Count fewestPairsAfterAMove(const Columns &columns, const Setup &setup)
{
    Count fewest = unlimited;
    for (int row = 0; row < setup.size; ++row) {
        Columns moved = columns;
        for (moved[row] = 0; moved[row] < setup.size; ++moved[row]) {
            if (moved[row] != columns[row] && setup.allows({row, moved[row]}))
                fewest = std::min(fewest, recountPairs(moved));
        }
    }
    return fewest;
}

// Every other one is a puzzle.
Setup randomSetup(local::RepairMethod method, Count seed)
{
    std::mt19937 random(static_cast<unsigned>(seed));
    const auto below = [&](int bound) { return static_cast<int>(random() % bound); };
    Setup setup{.size = 1 + below(9), .method = method, .seed = seed, .limit = 40};
    setup.start = below(2) == 0 ? local::Start::Greedy : local::Start::Random;
    setup.sideways = below(4);
    setup.restarts = below(3);
    if (seed % 2 == 0) {
        Puzzle puzzle(setup.size);
        for (int tries = 0; tries < 2 * setup.size; ++tries) {
            Puzzle changed = puzzle;
            const Square square{below(setup.size), below(setup.size)};
            tries < 2 ? changed.setGiven(square) : changed.setBlocked(square);
            if (changed.conflicts().empty() && changed.candidates(square.row) != 0)
                puzzle = changed;
        }
        setup.puzzle = puzzle;
    }
    return setup;
}

void checkStep(const Setup &setup, const Columns &before, const local::RepairStep &step,
               int &sideways)
{
    const Count pairs = recountPairs(before);
    QCOMPARE(step.from, before[step.row]);
    QVERIFY(setup.allows(step.target()) && !setup.isGiven(step.origin()));
    QCOMPARE(step.event == local::RepairEvent::Stay, step.from == step.to);
    if (setup.method == hill) {
        QCOMPARE(step.event, local::RepairEvent::Move);
        QCOMPARE(step.pairs, fewestPairsAfterAMove(before, setup));
        sideways = step.pairs == pairs ? sideways + 1 : 0;
        QVERIFY(step.pairs <= pairs && sideways <= setup.sideways);
        QCOMPARE(step.sideways, sideways);
    } else if (setup.method == conflicts) {
        QVERIFY(step.event != local::RepairEvent::Refuse);
        QVERIFY(recountAttacks(before, step.origin()) > 0);
        QCOMPARE(recountAttacks(before, step.target()), leastAttacksIn(step.row, before, setup));
    } else if (step.event != local::RepairEvent::Move) {
        QVERIFY(recountAttacks(before, step.target()) > recountAttacks(before, step.origin()));
    }
}

Ending expectedEnding(const Setup &setup, const Columns &columns, Count steps, int sideways)
{
    const Count pairs = recountPairs(columns);
    if (pairs == 0)
        return Ending::Solved;
    const Count fewest = setup.method == conflicts ? 0 : fewestPairsAfterAMove(columns, setup);
    if (fewest == unlimited || (setup.method == hill && fewest > pairs))
        return Ending::LocalMinimum;
    if (setup.method == hill && fewest == pairs && sideways == setup.sideways)
        return Ending::Plateau;
    return steps == setup.limit ? Ending::Limit : Ending::None;
}

// Four standard errors, so that no honest change of the random choices fails it.
bool isNear(Count hits, Count draws, double chance)
{
    const auto total = static_cast<double>(draws);
    return std::abs(static_cast<double>(hits) - total * chance)
           <= 4 * std::sqrt(total * chance * (1 - chance));
}

} // namespace

class LocalTest final : public QObject
{
    Q_OBJECT

    // Russell and Norvig's board with 17 pairs, column by column.
    const Columns m_seventeen{4, 5, 6, 3, 4, 5, 6, 5};

private slots:
    void everyStepObeysItsRule()
    {
        for (Count seed = 0; seed < 180; ++seed) {
            const Setup setup = randomSetup(static_cast<local::RepairMethod>(seed % 3), seed);
            Run run(setup);
            Columns columns;
            Ending ending = Ending::None;
            Count steps = 0;
            int sideways = 0;
            do {
                const local::RepairStep &step = run.step();
                QCOMPARE(step.event == local::RepairEvent::Restart, ending != Ending::None);
                if (step.isFreshBoard()) {
                    columns = run.board().columns();
                    steps = sideways = 0;
                    for (int row = 0; row < setup.size; ++row)
                        QVERIFY(setup.allows({row, columns[row]}));
                } else {
                    checkStep(setup, columns, step, sideways);
                    columns[step.row] =
                        step.event == local::RepairEvent::Move ? step.to : step.from;
                    ++steps;
                }
                QCOMPARE(run.board().columns(), columns);
                QCOMPARE(step.pairs, recountPairs(columns));
                ending = step.ending;
                QCOMPARE(ending, expectedEnding(setup, columns, steps, sideways));
            } while (run.forward());
            QVERIFY(run.isSolved() || (ending != Ending::None && run.restarts() == setup.restarts));
        }
    }

    void largerBoardsObeyMinConflictsToo()
    {
        // All on one line, which no counter of a byte would hold.
        const Setup crowded{.size = 260, .ownStart = Columns(260, 7), .limit = 20};
        QCOMPARE(Run(crowded).board().pairs(), 260U * 259 / 2);
        for (const Setup &setup : {crowded, Setup{.size = 1100, .limit = 3}}) {
            Run run(setup);
            int sideways = 0;
            for (Columns before = run.board().columns(); run.forward();
                 before = run.board().columns())
                checkStep(setup, before, run.step(), sideways);
            QCOMPARE(run.board().pairs(), recountPairs(run.board().columns()));
        }
    }

    void aGreedyStartPutsEachQueenOnALeastAttackedSquare()
    {
        for (const int size : {5, 8, 40, 1023, 1024, 3000}) {
            const Columns columns = Run({.size = size}).board().columns();
            std::vector<int> onColumn(size), onFalling(2 * size), onRising(2 * size);
            for (int row = 0; row < size; ++row) {
                const auto attacksOn = [&](int column) {
                    return onColumn[column] + onFalling[size + column - row]
                           + onRising[column + row];
                };
                const int chosen = attacksOn(columns[row]);
                for (int column = 0; chosen > 0 && column < size; ++column)
                    QVERIFY(attacksOn(column) >= chosen);
                ++onColumn[columns[row]];
                ++onFalling[size + columns[row] - row];
                ++onRising[columns[row] + row];
            }
        }
    }

    void aLargeGreedyStartHasTheShapeOfOneDrawnRowByRow()
    {
        constexpr int size = 100'000;
        constexpr int bands = 5;
        std::array<std::array<int, bands>, bands> plain{}, ours{};
        std::mt19937 random(1);
        Columns empty(size);
        std::iota(empty.begin(), empty.end(), 0);
        std::vector<char> falling(2 * size), rising(2 * size);
        const Columns columns = Run({.size = size}).board().columns();
        for (int row = 0; row < size - 500;) {
            std::swap(empty[row], empty[row + random() % (size - row)]);
            const int column = empty[row];
            if (falling[size + column - row] || rising[column + row])
                continue;
            falling[size + column - row] = rising[column + row] = 1;
            ++plain[row * bands / size][column * bands / size];
            ++ours[row * bands / size][columns[row] * bands / size];
            ++row;
        }
        for (int down = 0; down < bands; ++down) {
            for (int across = 0; across < bands; ++across)
                QVERIFY(std::abs(ours[down][across] - plain[down][across])
                        < 4 * std::sqrt(2 * plain[down][across]));
        }
    }

    void tiesAreBrokenUniformly()
    {
        constexpr Count draws = 4000;
        for (const local::RepairMethod method : {hill, conflicts}) {
            const Setup setup{.method = method, .ownStart = m_seventeen};
            std::map<Square, Count> hits;
            for (Count trial = 0; trial < draws; ++trial) {
                Run run(setup, {}, trial);
                run.forward();
                ++hits[run.step().target()];
            }
            std::array<int, 8> tiesInRow{};
            for (const auto &[square, count] : hits)
                ++tiesInRow[square.row];
            for (const auto &[square, count] : hits)
                QVERIFY(
                    isNear(count, draws, method == hill ? 1. / 8 : 1. / 8 / tiesInRow[square.row]));
            for (int at = 0; method == conflicts && at < 64; ++at)
                QCOMPARE(hits.contains({at / 8, at % 8}),
                         recountAttacks(m_seventeen, {at / 8, at % 8})
                             == leastAttacksIn(at / 8, m_seventeen, setup));
        }
    }

    void annealingMakesWorseMovesAsOftenAsItShould()
    {
        const Setup setup{.size = 3, .method = anneal, .limit = 20'000};
        QCOMPARE(setup.temperature(10'000),
                 std::sqrt(setup.temperature(0) * setup.temperature(20'000)));
        double expected = 0;
        Count made = 0;
        Run run(setup);
        for (Columns before = run.board().columns(); run.forward();
             before = run.board().columns()) {
            const int rise = recountAttacks(before, run.step().target())
                             - recountAttacks(before, run.step().origin());
            if (rise > 0) {
                expected += std::exp(-rise / setup.temperature(run.number() - 1));
                made += run.step().event == local::RepairEvent::Move;
            }
        }
        QVERIFY(expected > 300);
        QVERIFY(std::abs(static_cast<double>(made) - expected) < 4 * std::sqrt(expected));
    }

    void theBoardWithSeventeenPairsHasTheBooksTable()
    {
        const local::Board board(m_seventeen);
        QCOMPARE(board.pairs(), 17U);
        const std::array<Count, 8> top{18, 12, 14, 13, 13, 12, 14, 14};
        for (int line = 0; line < 8; ++line)
            QCOMPARE(board.pairsAfter({line, 0}), top[line]);
        const local::BestMoves best({}, board);
        QCOMPARE(best.pairs, 12U);
        QCOMPARE(best.targets.size(), 8U);
    }

    // Russell and Norvig give 14% in 4 steps or stuck in 3, and with sideways moves 94% in about
    // 21 or stuck in about 64. An independent run found 14.0%, 4.06, 3.06; and 94.3%, 19.1, 60.1.
    void hillClimbingHasThePublishedRates()
    {
        const local::Trials plain = runTrials({.method = hill}, 4000, {.threads = 2});
        QVERIFY(isNear(plain.solved.runs(), 4000, 0.14));
        QVERIFY(std::abs(plain.solved.meanSteps().value() - 4.06) < 0.2);
        QVERIFY(std::abs(plain.unsolved.meanSteps().value() - 3.06) < 0.1);

        const local::Trials sideways =
            runTrials({.method = hill, .sideways = 100}, 2000, {.threads = 2});
        QVERIFY(isNear(sideways.solved.runs(), 2000, 0.943));
        QVERIFY(std::abs(sideways.solved.meanSteps().value() - 19.1) < 2);
        QVERIFY(std::abs(sideways.unsolved.meanSteps().value() - 62) < 18);
    }

    void minConflictsNeedsAboutFiftyStepsOnlyFromAGreedyStart()
    {
        const local::Trials greedy = runTrials({.size = 5000}, 100, {});
        QCOMPARE(greedy.solved.runs(), 100U);
        QVERIFY(std::abs(greedy.solved.meanSteps().value() - 50) < 15);

        Run million({.size = 1'000'000});
        million.finish();
        QVERIFY(million.isSolved() && million.number() < 200);

        Run random({.size = 20'000, .start = local::Start::Random});
        random.finish();
        QVERIFY(random.isSolved() && random.number() > 12'000 && random.number() < 14'000);
    }

    void trialsDoNotDependOnTheThreads()
    {
        QCOMPARE(runTrials({}, 300, {.threads = 3}), runTrials({}, 300, {}));
        Run first({.seed = 5});
        first.finish();
        const local::Trials one = runTrials({.seed = 5}, 1, {});
        QCOMPARE((first.isSolved() ? one.solved : one.unsolved).meanSteps(), first.number());
    }

    void verificationFindsEachKindOfFault()
    {
        QVERIFY(local::isSolution(Columns{1, 3, 0, 2}));
        QVERIFY(local::isSolution(Columns{0, 2, 4, 6, 8, 10, 1, 3, 5, 7, 9}));
        for (const Columns &wrong :
             {Columns{0, 0}, Columns{0, 1}, Columns{1, 0}, Columns{1, 4, 0, 2}, Columns{-1},
              Columns{0, 2, 4, 6, 8, 10, 1, 3, 5, 9, 7}})
            QVERIFY(!local::isSolution(wrong));
    }

    void steppingBackAndSeekingAgreeWithStepping()
    {
        std::vector<Setup> setups{{.size = 3, .method = anneal, .restarts = 1, .limit = 5000},
                                  {.size = 300, .start = local::Start::Random},
                                  {.method = hill, .ownMoves = {{2, {0, 0}}, {3, {5, 1}}}}};
        for (Count seed = 0; seed < 30; ++seed)
            setups.push_back(randomSetup(static_cast<local::RepairMethod>(seed % 3), seed));
        std::mt19937 random(1);
        for (const Setup &setup : setups) {
            std::vector<Columns> boards;
            std::vector<local::RepairStep> steps;
            Run run(setup);
            do {
                boards.push_back(run.board().columns());
                steps.push_back(run.step());
            } while (run.forward());

            local::Replay replay(std::make_shared<local::Recording>(setup));
            QCOMPARE(replay.recording().steps(), steps);
            const auto agreesAt = [&](Count number) {
                replay.seek(number);
                for (int row = 0; row < setup.size; ++row) {
                    if (replay.attackedRows().has(row) != replay.board().isAttacked(row))
                        return false;
                }
                return replay.board().columns() == boards[number]
                       && replay.board().pairs() == steps[number].pairs;
            };
            for (Count number = steps.size(); number-- > 0;)
                QVERIFY(agreesAt(number));
            for (int seeks = 0; seeks < 40; ++seeks)
                QVERIFY(agreesAt(random() % steps.size()));
        }
    }

    void theUserCanMoveOnFromALocalMinimum()
    {
        Setup setup{.method = hill, .ownStart = m_seventeen};
        const local::Recording stuck(setup);
        QVERIFY(!stuck.isSolved());
        setup.ownMoves[stuck.lastNumber() + 1] = {0, 0};
        const local::Recording helped(setup);
        QVERIFY(std::equal(stuck.steps().begin(), stuck.steps().end(), helped.steps().begin()));
        const local::RepairStep &own = helped.steps().at(stuck.lastNumber() + 1);
        QVERIFY(own.isOwnMove && own.target() == Square(0, 0));
    }

    void aRecordingStopsAtItsCap()
    {
        const local::Recording recording({.size = 2, .method = anneal, .limit = unlimited});
        QCOMPARE(recording.lastNumber(), local::Recording::mostSteps);
        QCOMPARE(recording.steps().back().ending, Ending::Limit);
    }

    void anEndlessRunCanBeCancelled()
    {
        std::stop_source stop;
        Run run({.size = 3, .limit = unlimited},
                {stop.get_token(), 1, [&](double) { stop.request_stop(); }});
        QVERIFY_THROWS_EXCEPTION(Cancelled, run.finish());
        QVERIFY_THROWS_EXCEPTION(Cancelled, Run({.size = 100'000}, {stop.get_token()}));
    }
};

QTEST_APPLESS_MAIN(LocalTest)
#include "tst_local.moc"
