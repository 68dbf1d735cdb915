#include "base/simd.h"
#include "board/symmetry.h"
#include "index/comparison.h"
#include "index/solutions.h"
#include "index/wholetree.h"
#include "run/backtracking.h"
#include "support/methodreference.h"
#include "support/published.h"
#include "support/reference.h"

#include <QTest>

using namespace nqueens;
using namespace nqueens::test;

Q_DECLARE_METATYPE(Method)

namespace {

struct Figures
{
    int size = 0;
    Method method;
    Count steps = 0;
    Count tried = 0;
    Count placed = 0;
    Count backtracks = 0;
    Count solutions = 0;
    std::array<Count, 3> placedToFirst{}; // in each order
};

// From a separate reference search, written before the solver.
constexpr std::array<Figures, 24> knownFigures{{
    {6, {Prune::None, Pick::Top}, 1199, 894, 152, 149, 4, {31, 25, 45}},
    {6, {Prune::None, Pick::Fewest}, 927, 690, 118, 115, 4, {27, 19, 36}},
    {6, {Prune::Columns, Pick::Top}, 661, 356, 152, 149, 4, {31, 25, 45}},
    {6, {Prune::Columns, Pick::Fewest}, 549, 312, 118, 115, 4, {27, 19, 36}},
    {6, {Prune::Forward, Pick::Top}, 391, 130, 130, 127, 4, {27, 21, 39}},
    {6, {Prune::Forward, Pick::Fewest}, 355, 118, 118, 115, 4, {27, 19, 36}},
    {6, {Prune::Arc, Pick::Top}, 133, 44, 44, 41, 4, {11, 9, 13}},
    {6, {Prune::Arc, Pick::Fewest}, 133, 44, 44, 41, 4, {11, 9, 13}},
    {8, {Prune::None, Pick::Top}, 19833, 15720, 2056, 1965, 92, {113, 14, 55}},
    {8, {Prune::None, Pick::Fewest}, 12873, 10152, 1360, 1269, 92, {75, 10, 39}},
    {8, {Prune::Columns, Pick::Top}, 9621, 5508, 2056, 1965, 92, {113, 14, 55}},
    {8, {Prune::Columns, Pick::Fewest}, 6593, 3872, 1360, 1269, 92, {75, 10, 39}},
    {8, {Prune::Forward, Pick::Top}, 5173, 1724, 1724, 1633, 92, {88, 10, 47}},
    {8, {Prune::Forward, Pick::Fewest}, 4081, 1360, 1360, 1269, 92, {75, 10, 39}},
    {8, {Prune::Arc, Pick::Top}, 2305, 768, 768, 677, 92, {20, 9, 14}},
    {8, {Prune::Arc, Pick::Fewest}, 2215, 738, 738, 647, 92, {20, 9, 14}},
    {9, {Prune::None, Pick::Top}, 89165, 72378, 8393, 8042, 352, {41, 14, 23}},
    {9, {Prune::None, Pick::Fewest}, 56231, 45432, 5399, 5048, 352, {25, 12, 21}},
    {9, {Prune::Columns, Pick::Top}, 40798, 24011, 8393, 8042, 352, {41, 14, 23}},
    {9, {Prune::Columns, Pick::Fewest}, 27092, 16293, 5399, 5048, 352, {25, 12, 21}},
    {9, {Prune::Forward, Pick::Top}, 21094, 7031, 7031, 6680, 352, {34, 13, 23}},
    {9, {Prune::Forward, Pick::Fewest}, 16198, 5399, 5399, 5048, 352, {25, 12, 21}},
    {9, {Prune::Arc, Pick::Top}, 9412, 3137, 3137, 2786, 352, {15, 10, 13}},
    {9, {Prune::Arc, Pick::Fewest}, 8884, 2961, 2961, 2610, 352, {13, 10, 13}},
}};

std::set<Square> squaresLeftIn(const Position &position)
{
    std::set<Square> left;
    for (int row = 0; row < maxSize; ++row) {
        for (Mask rest = position.squaresLeft[row]; rest != 0; rest = withoutFirst(rest))
            left.insert({row, firstColumn(rest)});
    }
    return left;
}

bool agrees(const Position &position, const MethodEvent &expected)
{
    return position.event == expected.event && position.counters == expected.counters
           && position.queens == expected.queens && position.square == expected.square
           && position.attacker == expected.attacker
           && (position.event == Event::Start || position.row == expected.row)
           && (position.isLast || squaresLeftIn(position) == expected.left);
}

std::vector<Step> allSteps(const Puzzle &puzzle, Method method)
{
    Stepper stepper(puzzle, {}, method);
    std::vector<Step> steps{stepper.step()};
    while (stepper.forward())
        steps.push_back(stepper.step());
    return steps;
}

std::vector<Puzzle> smallPuzzles(unsigned seed)
{
    std::mt19937 random(seed);
    std::vector<Puzzle> puzzles;
    for (int size = 1; size <= 6; ++size)
        puzzles.emplace_back(size);
    for (int round = 0; round < 12; ++round)
        puzzles.push_back(randomPuzzle(random, 3 + round % 5, 10 + round % 4 * 10));
    return puzzles;
}

void addAllMethods()
{
    QTest::addColumn<Method>("method");
    for (const Method &method : allMethods()) {
        QTest::addRow("%s %s %s", pruneKeys[int(method.prune)].data(),
                      pickKeys[int(method.pick)].data(), orderKeys[int(method.order)].data())
            << method;
    }
}

} // namespace

class MethodsTest final : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { capVectorInstructions("avx512"); }

    void everyStepEqualsTheRecursiveSearch_data() { addAllMethods(); }
    void everyStepEqualsTheRecursiveSearch()
    {
        QFETCH(Method, method);
        std::vector<Puzzle> puzzles = smallPuzzles(1);
        std::mt19937 random(2);
        if (method.pick == Pick::Fewest)
            puzzles.push_back(narrowPuzzle(random, firstSolutionOf32, 1));
        for (const Puzzle &puzzle : puzzles) {
            const std::vector<MethodEvent> expected = referenceEvents(puzzle, method);
            const std::vector<Step> steps = allSteps(puzzle, method);
            QCOMPARE(steps.size(), expected.size());
            for (const Step &step : steps) {
                QVERIFY2(
                    agrees(backtrackingPosition(puzzle, step, method), expected[step.number()]),
                    QByteArray::number(qint64(step.number())));
            }
            Index index(puzzle, method);
            QVERIFY(collectSolutions(index, {}) == solutionsIn(expected));
        }
    }

    void aStepBackAndASeekAgreeWithStepping_data() { addAllMethods(); }
    void aStepBackAndASeekAgreeWithStepping()
    {
        QFETCH(Method, method);
        for (const Puzzle &puzzle : smallPuzzles(3)) {
            const std::vector<Step> steps = allSteps(puzzle, method);
            Stepper backwards(puzzle, steps.back(), method);
            for (auto step = steps.rbegin() + 1; step != steps.rend(); ++step) {
                Stepper resumed(puzzle, *std::prev(step), method);
                QVERIFY(backwards.back() && backwards.step() == *step);
                QVERIFY(resumed.back() && resumed.step() == *step);
            }
            QVERIFY(!backwards.back());
        }

        std::mt19937 random(4);
        for (const Puzzle &puzzle : {Puzzle(9), randomPuzzle(random, 11, 20)}) {
            const std::vector<Step> steps = allSteps(puzzle, method);
            Index index(puzzle, method);
            for (int round = 0; round < 12; ++round) {
                const Step &step = steps[random() % steps.size()];
                QVERIFY(index.seek({.step = step.number()}) == step);
                if (step.event == Event::Place) {
                    QVERIFY(index.seek({.entering = step.path}) == step);
                    QVERIFY(index.seek({.placed = step.counters.placed}) == step);
                } else if (step.event == Event::Remove) {
                    QVERIFY(index.seek({.leaving = step.path.with(step.column)}) == step);
                }
            }
        }
    }

    void everyVectorTargetAgreesWithTheStepper()
    {
        std::mt19937 random(5);
        std::vector<Puzzle> puzzles = smallPuzzles(6);
        puzzles.push_back(randomPuzzle(random, 15, 65));
        puzzles.push_back(randomPuzzle(random, 17, 70));
        puzzles.push_back(narrowPuzzle(random, firstSolutionOf32, 2));
        puzzles.push_back(narrowPuzzle(random, mirrored(firstSolutionOf32, 32), 2));
        puzzles.emplace_back(9);
        for (const Method &method : allMethods()) {
            for (const Puzzle &puzzle : puzzles) {
                Stepper stepper(puzzle, {}, method);
                while (stepper.forward()) {
                }
                const MethodKernel kernel(puzzle, method);
                for (const char *cap : {"avx512", "avx2", "sse4", "ssse3", "none"}) {
                    capVectorInstructions(cap);
                    QVERIFY2(Stepper(puzzle).endOfSubtree(kernel.subtotal({})) == stepper.step(),
                             cap);
                }
            }
        }
    }

    void anIndexOfManySubtreesAgreesWithTheirSum()
    {
        for (const auto &[size, method] :
             {std::pair(13, Method{Prune::Columns, Pick::Top, Order::Least}),
              std::pair(12, Method{Prune::None, Pick::Fewest, Order::Middle}),
              std::pair(11, Method{Prune::Arc, Pick::Fewest, Order::Least})}) {
            Index index(Puzzle(size), method);
            QVERIFY(index.plan().depth > 0);
            index.build({.threads = 2});
            const Step last = Stepper(Puzzle(size)).endOfSubtree(index.kernel().subtotal({}));
            QCOMPARE(last.counters.solutions, publishedSolutions[size]);
            QVERIFY(index.furthest() == last);
            QVERIFY(lastStep(Puzzle(size), {}, method) == last);

            const Count number = publishedSolutions[size] * 2 / 3;
            const Step found = index.seek({.solution = number});
            QVERIFY(found == Index(Puzzle(size), method).seek({.solution = number}));
            const Queens listed = collectSolutions(index, {number, 1}).front();
            QVERIFY(index.seek({.found = index.kernel().rules().pathTo(listed)}) == found);
        }
    }

    void countersAreTheKnownOnes()
    {
        for (const Figures &known : knownFigures) {
            for (const Order order : {Order::Left, Order::Middle, Order::Least}) {
                const Puzzle puzzle(known.size);
                const Method method{known.method.prune, known.method.pick, order};
                const Counters total =
                    measureEffort(puzzle, method, Until::End, unlimited).counters;
                QCOMPARE(total.steps(), known.steps);
                QVERIFY((total
                         == Counters{known.tried, known.placed, known.placed, known.backtracks,
                                     known.solutions}));
                QCOMPARE(
                    measureEffort(puzzle, method, Until::FirstSolution, unlimited).counters.placed,
                    known.placedToFirst[int(order)]);
            }
        }
    }

    // The grader of Stanford's CS221 counts calls: the queens placed, and the root.
    void callsAreThoseOfStanfordsGrader()
    {
        const auto calls = [](Method method) {
            return lastStep(Puzzle(8), {}, method).counters.placed + 1;
        };
        QCOMPARE(calls({}), Count{2057});
        QCOMPARE(calls({Prune::Forward, Pick::Fewest}), Count{1361});
        QCOMPARE(calls({Prune::Arc}), Count{769});
        QCOMPARE(calls({Prune::Arc, Pick::Fewest}), Count{739});
    }

    void fewestFirstChangesTheOrderOfTheSolutionsAtSizeNine()
    {
        const Method fewest{Prune::Forward, Pick::Fewest};
        Index index(Puzzle(9), fewest);
        const std::vector<Queens> all = collectSolutions(index, {});
        QVERIFY(all == solutionsIn(referenceEvents(Puzzle(9), fewest)));
        QVERIFY(!std::ranges::is_sorted(all));
    }

    void aClassIsListedWhereTheMethodFirstMeetsIt_data() { addAllMethods(); }
    void aClassIsListedWhereTheMethodFirstMeetsIt()
    {
        QFETCH(Method, method);
        Index index(Puzzle(9), method);
        std::set<Queens> classes;
        std::vector<Queens> expected = collectSolutions(index, {});
        std::erase_if(expected, [&](const Queens &solution) {
            return !classes.insert(symmetryClass(solution).front()).second;
        });
        QVERIFY(collectSolutions(index, {.sieve = {.fundamental = true}}) == expected);
    }

    void everyStruckSquareHasATrueReason()
    {
        const Method arc{Prune::Arc, Pick::Fewest};
        int dropped = 0;
        for (const Puzzle &puzzle : smallPuzzles(7)) {
            for (const Step &step : allSteps(puzzle, arc)) {
                const Position position = backtrackingPosition(puzzle, step, arc);
                RowMasks accounted = position.squaresLeft;
                for (const Strike &strike : position.strikes) {
                    QVERIFY(!contains(accounted[strike.square.row], strike.square.column));
                    accounted[strike.square.row] |= maskOf(strike.square.column);
                    QCOMPARE(strike.attacker.has_value(), strike.wave == 0);
                    for (int column = 0; strike.wave > 0 && column < puzzle.size(); ++column) {
                        const Square other{strike.emptiedRow, column};
                        const std::optional<Strike> struck = position.strikeOn(other);
                        if (position.isLeft(other) || (struck && struck->wave >= strike.wave))
                            QVERIFY(attacks(strike.square, other));
                        ++dropped;
                    }
                }
                for (int row = 0; row < puzzle.size(); ++row)
                    QCOMPARE(accounted[row], position.isOpen(row) ? puzzle.candidates(row) : 0);
            }
        }
        QVERIFY(dropped > 0);
    }

    void aBudgetStopsASearchExactly()
    {
        const Method fewest{Prune::Forward, Pick::Fewest};
        QVERIFY(!measureEffort(Puzzle(8), fewest, Until::End, 1360).isStopped);
        QVERIFY(measureEffort(Puzzle(8), fewest, Until::End, 1359).isStopped);
        const Effort large = measureEffort(Puzzle(32), fewest, Until::End, 100'000, {.threads = 2});
        QVERIFY(large.isStopped);
        QCOMPARE(large.counters.placed, Count{100'000});
        QCOMPARE(measureEffort(Puzzle(20), fewest, Until::FirstSolution, 145).counters.solutions,
                 Count{1});
    }
};

QTEST_APPLESS_MAIN(MethodsTest)
#include "tst_methods.moc"
