#include "board/solvability.h"
#include "run/backtracking.h"
#include "search/rules.h"

namespace nqueens {
namespace {

template <typename Visit>
void forEachBit(Mask bits, Visit visit)
{
    for (; bits != 0; bits = withoutFirst(bits))
        visit(firstColumn(bits));
}

std::optional<Square> squareAfter(const Node &node, int choice)
{
    const Mask later = node.choices & ~columnsBefore(choice + 1);
    return later != 0 ? std::optional(node.squareOf(firstColumn(later))) : std::nullopt;
}

Tried::Outcome outcomeOf(const Position &position, Puzzle puzzle, const Node &node, int choice)
{
    using enum Tried::Outcome;
    if (!contains(node.safeChoices, choice))
        return Attacked;
    if (position.counters.solutions == 0)
        return InVain;
    for (const Square queen : position.queens)
        puzzle.setGiven(queen, puzzle.isGiven(queen) || !contains(node.openRows, queen.row));
    puzzle.setGiven(node.squareOf(choice));
    constexpr int mostQueens = 2000;
    const std::optional<bool> isSolvable = hasSolutionWithin(puzzle, mostQueens);
    return !isSolvable ? Explored : *isSolvable ? Solved : InVain;
}

// `chosenAt` is the node in whose row the event happens.
void markSquares(Position &position, const Puzzle &puzzle, const Node &node, const Node &chosenAt,
                 int choice)
{
    Mask marked = position.square ? maskOf(position.square->column) : 0;
    forEachBit(chosenAt.choices & columnsBefore(choice), [&](int earlier) {
        position.tried.push_back(
            {chosenAt.squareOf(earlier), outcomeOf(position, puzzle, chosenAt, earlier)});
        marked |= maskOf(chosenAt.squareOf(earlier).column);
    });
    forEachBit(node.openRows, [&](int row) {
        forEachBit(puzzle.candidates(row) & ~node.unattacked[row]
                       & ~(row == chosenAt.row ? marked : 0),
                   [&](int column) { position.attacked.push_back({row, column}); });
    });
}

void findStrikes(Position &position, const Puzzle &puzzle, const Node &node, const Node *parent)
{
    const auto add = [&](int wave, int row, Mask columns, int emptiedRow) {
        forEachBit(columns, [&](int column) {
            position.strikes.push_back({{row, column},
                                        position.attackerOf({row, column}),
                                        wave,
                                        emptiedRow,
                                        parent != nullptr && contains(parent->left[row], column)});
        });
    };
    forEachBit(node.openRows,
               [&](int row) { add(0, row, puzzle.candidates(row) & ~node.unattacked[row], 0); });
    if (position.method.prune == Prune::Arc)
        Rules::visitWaves(node, add);
}

Grounds groundsFor(const Node &node, int choice)
{
    Grounds grounds{.squaresInRow = std::popcount(node.left[node.row]),
                    .rowsOpen = std::popcount(node.openRows),
                    .isFirstTry = (node.choices & columnsBefore(choice)) == 0,
                    .struck = Rules::countStruck(node, node.squareOf(choice))};
    forEachBit(node.openRows & ~maskOf(node.row), [&](int row) {
        grounds.isRowTied |= std::popcount(node.left[row]) == grounds.squaresInRow;
    });
    return grounds;
}

void explainSquaresLeft(Position &position, const Puzzle &puzzle, const Branch &branch,
                        const Step &step)
{
    const int depth = step.path.count();
    const Node &node = branch.nodeAt(depth);
    position.openRows = node.openRows;
    findStrikes(position, puzzle, node, depth > 0 ? &branch.nodeAt(depth - 1) : nullptr);
    if (step.hasSquare())
        position.grounds = groundsFor(branch.nodeAt(step.depth()), step.column);
    if (position.method.looksAhead())
        position.emptyRow = node.emptyRow();
    if (position.emptyRow)
        position.rowsAhead = std::popcount(node.openRows & columnsBefore(*position.emptyRow + 1));
}

} // namespace

Position backtrackingPosition(const Puzzle &puzzle, const Step &step, Method method)
{
    Branch branch(puzzle, method);
    const Node &node = branch.follow(step.path);
    Position position{step.event, step.number(), step.counters, step.isLast(), branch.queens()};
    position.method = method;
    position.attackers = puzzle.givenQueens();
    const auto placed = position.attackers.insert(position.attackers.end(), position.queens.begin(),
                                                  position.queens.end());
    std::sort(placed, position.attackers.end());
    if (step.event == Event::Solution) {
        position.solution = step.counters.solutions;
        return position;
    }

    const Node &chosenAt = branch.nodeAt(step.depth());
    position.row = chosenAt.row;
    if (step.isLast())
        return position;
    position.squaresLeft = node.left;
    if (step.hasSquare()) {
        position.square = chosenAt.squareOf(step.column);
        position.nextSquare = squareAfter(chosenAt, step.column);
    }
    if (step.event == Event::Reject)
        position.attacker = position.attackerOf(chosenAt.squareOf(step.column));
    if (step.event == Event::Backtrack) {
        position.returnsTo = position.queens.back();
        position.isDeadEnd = node.safeChoices == 0;
        position.nextSquare = squareAfter(branch.nodeAt(step.depth() - 1), step.path.last());
    }
    position.currentRow = position.returnsTo ? position.returnsTo->row : chosenAt.row;
    if (!node.isFull())
        position.nextRow = node.row;
    markSquares(position, puzzle, node, chosenAt, position.returnsTo ? maxSize : step.column);
    if (method.usesSquaresLeft())
        explainSquaresLeft(position, puzzle, branch, step);
    return position;
}

} // namespace nqueens
