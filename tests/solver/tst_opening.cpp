#include "run/backtracking.h"
#include "support/reference.h"

#include <QTest>

#include <set>

using namespace nqueens;
using namespace nqueens::test;

namespace {

// Queens as a player might place them: anywhere, in any order, and unattacked.
Method randomOpening(std::mt19937 &random, Puzzle puzzle)
{
    Method method;
    for (int tries = 0; tries < 12; ++tries) {
        const Square square{int(random() % puzzle.size()), int(random() % puzzle.size())};
        Puzzle next = puzzle;
        next.setGiven(square);
        if (!puzzle.isGiven(square) && !puzzle.isBlocked(square) && next.conflicts().empty()) {
            puzzle = next;
            method.opening.add(square);
        }
    }
    return method;
}

bool isPartOfOne(const std::vector<Square> &queens, const std::vector<Queens> &solutions)
{
    return std::ranges::any_of(solutions, [&](const Queens &solution) {
        return std::ranges::all_of(queens,
                                   [&](Square at) { return solution[at.row] == at.column; });
    });
}

} // namespace

class OpeningTest final : public QObject
{
    Q_OBJECT

private slots:
    void itPlacesThePlayersQueensAndThenFindsEverySolution()
    {
        std::mt19937 random(29);
        for (int trial = 0; trial < 60; ++trial) {
            const Puzzle puzzle =
                trial % 2 == 0 ? Puzzle(4 + trial % 5) : randomPuzzle(random, 7, 10);
            const Method method = randomOpening(random, puzzle);
            const auto search = makeBacktrackingWith(puzzle, method);
            const auto cursor = search->cursor({});
            for (int depth = 0; depth < method.opening.count(); ++depth) {
                QVERIFY(cursor->forward() && cursor->step().event == Event::Place);
                QVERIFY(search->position(cursor->step()).square == method.opening.queen(depth));
            }
            std::vector<Step> solved;
            std::set<std::set<Square>> found;
            while (cursor->forward()) {
                if (cursor->step().event != Event::Solution)
                    continue;
                const std::vector<Square> queens = search->position(cursor->step()).queens;
                found.emplace(queens.begin(), queens.end());
                solved.push_back(cursor->step());
            }
            std::set<std::set<Square>> expected;
            for (const Queens &solution : referenceSolutions(puzzle)) {
                const std::vector<Square> queens = solution.squares();
                expected.emplace(queens.begin(), queens.end());
            }
            QVERIFY(found == expected && solved.size() == expected.size());

            const auto leaping = makeBacktrackingWith(puzzle, method);
            leaping->build({});
            QVERIFY(leaping->extent().furthest == cursor->step());
            for (const Step &step : solved)
                QVERIFY(leaping->seek({.solution = step.counters.solutions}) == step);
        }
    }

    void aTriedSquareIsMarkedWithWhatCameOfIt()
    {
        using enum Tried::Outcome;
        const Puzzle puzzle(7);
        const std::vector<Queens> solutions = referenceSolutions(puzzle);
        std::set<Tried::Outcome> seen;
        for (const Step &step : referenceSteps(puzzle)) {
            const Position position = backtrackingPosition(puzzle, step);
            for (const auto &[square, outcome] : position.tried) {
                std::vector<Square> queens(position.queens.begin(),
                                           position.queens.begin() + square.row);
                const bool isAttacked = std::ranges::any_of(queens, [&, at = square](Square queen) {
                    return queen.column == at.column
                           || std::abs(queen.column - at.column) == at.row - queen.row;
                });
                queens.push_back(square);
                QCOMPARE(outcome, isAttacked                       ? Attacked
                                  : isPartOfOne(queens, solutions) ? Solved
                                                                   : InVain);
                seen.insert(outcome);
            }
        }
        QCOMPARE(seen.size(), 3U);
    }
};

QTEST_GUILESS_MAIN(OpeningTest)
#include "tst_opening.moc"
