#include "worksheet/exercises.h"

#include "base/random.h"
#include "index/kernel.h"

#include <map>
#include <random>

namespace nqueens {
namespace {

constexpr std::size_t mostStarts = 4000;
constexpr std::size_t rowsWithoutRejects = 12;

// The engine's numbers are fixed by the standard; those of its distributions and shuffle are not.
template <typename Item>
void shuffle(std::vector<Item> &items, std::mt19937_64 &random)
{
    for (std::size_t left = items.size(); left > 1; --left)
        std::swap(items[left - 1], items[random() % left]);
}

// Reorders the exercises so that each value of `sortOf` comes once before any comes again. Every
// round has its own order, or a variant's number would give its answer away.
template <typename SortOf>
void takeTurns(std::vector<Exercise> &exercises, SortOf sortOf, std::mt19937_64 &random)
{
    std::map<std::invoke_result_t<SortOf, Exercise>, std::size_t> seen;
    std::vector<std::vector<Exercise>> rounds;
    for (Exercise &exercise : exercises) {
        const std::size_t round = seen[sortOf(exercise)]++;
        rounds.resize(std::max(rounds.size(), round + 1));
        rounds[round].push_back(std::move(exercise));
    }
    exercises.clear();
    for (std::vector<Exercise> &round : rounds) {
        shuffle(round, random);
        std::ranges::move(round, std::back_inserter(exercises));
    }
}

// Steps that bring the queens to a number in this range: all of a small search, and a random sample
// of a large one.
std::vector<Step> randomStarts(Search &search, std::mt19937_64 &random, const Task &task,
                               int fewestQueens = 1, int mostQueens = maxSize)
{
    std::vector<Step> starts;
    const std::unique_ptr<Cursor> cursor = search.cursor({});
    const Step &step = cursor->step();
    for (Count seen = 0; cursor->forward();) {
        if (step.event != Event::Place || step.path.count() < fewestQueens
            || step.path.count() > mostQueens)
            continue;
        task.throwIfCancelled();
        if (++seen <= mostStarts)
            starts.push_back(step);
        else if (const Count slot = random() % seen; slot < mostStarts)
            starts[slot] = step;
    }
    shuffle(starts, random);
    return starts;
}

// Fewer than `count` at the end of the search.
std::vector<Step> stepsAfter(Search &search, const Step &start, std::size_t count, bool hasRejects)
{
    std::vector<Step> steps;
    const std::unique_ptr<Cursor> cursor = search.cursor(start);
    while (steps.size() < count && cursor->forward()) {
        if (hasRejects || cursor->step().event != Event::Reject)
            steps.push_back(cursor->step());
    }
    return steps;
}

Exercise traceOf(const Search &search, const Step &start, const std::vector<Step> &steps)
{
    Exercise exercise{ExerciseKind::Trace, search.puzzle(), search.position(start)};
    for (const Step &step : steps)
        exercise.steps.push_back(search.position(step));
    return exercise;
}

// Each has the same number of rows, in which the search places a queen, backtracks and lifts one.
std::vector<Exercise> traces(Search &search, std::size_t count, bool hasRejects,
                             std::mt19937_64 &random, const Task &task)
{
    const std::size_t rows =
        hasRejects ? static_cast<std::size_t>(std::min(search.puzzle().size() + 9, 20))
                   : rowsWithoutRejects;
    const int fewestPlaced = hasRejects ? 1 : 3;
    std::vector<Exercise> exercises;
    // A solution is one more rule to know, so these come last: only a small board needs them.
    std::vector<Exercise> throughSolutions;
    for (const Step &start : randomStarts(search, random, task)) {
        if (exercises.size() == count)
            break;
        const std::vector<Step> steps = stepsAfter(search, start, rows, hasRejects);
        const auto has = [&](Event event, int least, int most = maxSize) {
            const auto times = std::ranges::count(steps, event, &Step::event);
            return times >= least && times <= most;
        };
        if (steps.size() == rows && has(Event::Place, fewestPlaced, fewestPlaced + 2)
            && has(Event::Backtrack, 1, fewestPlaced + 2) && has(Event::Remove, 1))
            (has(Event::Solution, 1) ? throughSolutions : exercises)
                .push_back(traceOf(search, start, steps));
    }
    std::ranges::move(throughSolutions, std::back_inserter(exercises));
    return exercises;
}

// The part of an outline from this node down, with the node as the current one.
std::vector<TreeNode> subtreeOf(const std::vector<TreeNode> &outline, const Path &root)
{
    const auto first = std::ranges::find(outline, root, &TreeNode::path);
    std::vector<TreeNode> nodes(first, outline.end());
    for (TreeNode &node : nodes) {
        node.parent -= static_cast<int>(first - outline.begin());
        node.isOpen = node.nodes > 1;
        // Only the solutions themselves are marked, as the students mark them.
        node.solutions = node.isOpen ? 0 : node.solutions;
    }
    nodes.front().parent = -1;
    nodes.front().kind = TreeNode::Kind::OnPath;
    return nodes;
}

// Each has about as many nodes: the most that the size offers, up to ten.
std::optional<Exercise> treeFrom(Search &search, const Step &start, const Task &task)
{
    const Count most = search.puzzle().size() == 4 ? 4 : 10;
    const std::unique_ptr<Cursor> cursor = search.cursor(start);
    const Step &step = cursor->step();
    const auto nodes = [&] { return step.counters.placed - start.counters.placed + 1; };
    while (step.path.startsWith(start.path) && nodes() <= most)
        cursor->forward();
    if (nodes() > most || nodes() < std::max<Count>(4, most - 3))
        return std::nullopt;

    const auto opens = [&](const TreeNode &node) {
        return start.path.startsWith(node.path) || node.path.startsWith(start.path);
    };
    return Exercise{.kind = ExerciseKind::Tree,
                    .puzzle = search.puzzle(),
                    .start = search.position(start),
                    .tree = subtreeOf(search.outline(step, {opens}, task), start.path)};
}

std::vector<Exercise> trees(Search &search, std::size_t count, std::mt19937_64 &random,
                            const Task &task)
{
    search.build(task);
    std::vector<Exercise> exercises;
    for (const Step &start : randomStarts(search, random, task)) {
        if (exercises.size() == count)
            break;
        if (std::optional<Exercise> exercise = treeFrom(search, start, task))
            exercises.push_back(std::move(*exercise));
    }
    return exercises;
}

// Each has the same number of waves, and queens in about half its rows: fewer queens hardly ever
// empty a row. Two numbers of queens are about as much work, and vary the row that comes next.
std::vector<Exercise> strikes(Search &search, std::mt19937_64 &random, const Task &task)
{
    const int size = search.puzzle().size();
    const int mostQueens = std::min(size / 2 + 1, size - 2);
    // Below size 7, no board with two waves has an emptied row.
    const int waves = search.method().prune != Prune::Arc ? 0 : size < 7 ? 1 : 2;
    std::vector<Exercise> exercises;
    for (const Step &start : randomStarts(search, random, task, mostQueens - 1, mostQueens)) {
        if (search.position(start).strikes.back().wave != waves)
            continue;
        exercises.push_back(traceOf(search, start, stepsAfter(search, start, 1, false)));
        exercises.back().kind = ExerciseKind::Strike;
    }
    const auto answerOf = [](const Exercise &exercise) {
        return std::pair(exercise.steps.front().row, exercise.steps.front().square);
    };
    const auto nextEventOf = [](const Exercise &exercise) { return exercise.steps.front().event; };
    takeTurns(exercises, answerOf, random);
    takeTurns(exercises, nextEventOf, random);
    return exercises;
}

std::vector<Mask> waysToGiveRows(int size)
{
    std::vector<Mask> ways;
    for (Mask rows = 0; rows <= columnsBefore(size); ++rows) {
        if (std::popcount(rows) == (size - 1) / 2)
            ways.push_back(rows);
    }
    return ways;
}

// Nothing if the queens of these rows can be completed in another way too.
std::optional<Exercise> completionOf(const Queens &solution, Mask rows, const Task &task)
{
    Puzzle puzzle(solution.count());
    for (; rows != 0; rows = withoutFirst(rows))
        puzzle.setGiven(solution.square(firstColumn(rows)));
    if (Kernel(puzzle).tally({}, task)[puzzle.size() - 1] != 1)
        return std::nullopt;
    return Exercise{.kind = ExerciseKind::Complete, .puzzle = puzzle, .solution = solution};
}

// Each has the same number of given queens, and the solutions take turns.
std::vector<Exercise> completions(int size, std::size_t count, std::mt19937_64 &random,
                                  const Task &task)
{
    std::vector<Queens> solutions = Kernel(Puzzle(size)).solutions({}, task);
    shuffle(solutions, random);
    std::vector<std::vector<Mask>> untried(solutions.size());
    std::vector<Exercise> exercises;
    for (std::size_t round = 0, before = 0; round == 0 || exercises.size() > before; ++round) {
        before = exercises.size();
        for (std::size_t at = 0; at < solutions.size() && exercises.size() < count; ++at) {
            if (round == 0) {
                untried[at] = waysToGiveRows(size);
                shuffle(untried[at], random);
            }
            std::optional<Exercise> exercise;
            for (; !exercise && !untried[at].empty(); untried[at].pop_back())
                exercise = completionOf(solutions[at], untried[at].back(), task);
            if (exercise)
                exercises.push_back(std::move(*exercise));
        }
    }
    return exercises;
}

} // namespace

std::vector<Exercise> makeExercises(ExerciseKind kind, int size, int count, Count seed,
                                    const ExerciseOptions &options, const Task &task)
{
    assert(size >= leastExerciseSize && size <= mostExerciseSize);
    // With the same numbers, a variant's trace and tree could start alike and answer each other.
    std::mt19937_64 random(Random(seed, static_cast<std::uint64_t>(kind)).next());
    Method method = options.method;
    if (kind == ExerciseKind::Strike && !method.looksAhead())
        method.prune = Prune::Forward;
    const std::shared_ptr<Search> search = makeBacktrackingWith(Puzzle(size), method);
    const auto most = static_cast<std::size_t>(count);
    std::vector<Exercise> exercises =
        kind == ExerciseKind::Trace  ? traces(*search, most, options.tracesRejects(), random, task)
        : kind == ExerciseKind::Tree ? trees(*search, most, random, task)
        : kind == ExerciseKind::Strike ? strikes(*search, random, task)
                                       : completions(size, most, random, task);
    exercises.resize(std::min(exercises.size(), most));
    return exercises;
}

Exercise workedBacktrack(int size, const ExerciseOptions &options)
{
    const std::shared_ptr<Search> search =
        makeBacktrackingWith(Puzzle(size == 4 ? 6 : 4), options.method);
    const std::vector<Step> steps = stepsAfter(*search, {}, 200, options.tracesRejects());
    const auto backtrack = std::ranges::find(steps, Event::Backtrack, &Step::event);
    // The step before, the backtrack, the queen that is lifted, and how the search goes on.
    return traceOf(*search, *(backtrack - 1), {backtrack, std::min(backtrack + 3, steps.end())});
}

} // namespace nqueens
