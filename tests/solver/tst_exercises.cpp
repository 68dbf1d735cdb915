#include "support/methodreference.h"
#include "support/reference.h"
#include "worksheet/setcode.h"

#include <QTest>

#include <set>

using namespace nqueens;
using namespace nqueens::test;

class ExercisesTest final : public QObject
{
    Q_OBJECT

    static constexpr std::array allKinds{ExerciseKind::Trace, ExerciseKind::Tree,
                                         ExerciseKind::Complete, ExerciseKind::Strike};

    static std::string codeOf(const std::vector<Exercise> &exercises, Convention convention = {})
    {
        return setCode({exercises}, convention);
    }

    static bool isSame(const Position &shown, const MethodEvent &expected)
    {
        return shown.event == expected.event && shown.row == expected.row
               && shown.square == expected.square && shown.queens == expected.queens;
    }

    static void addNamedMethodsAndSizes()
    {
        QTest::addColumn<int>("named");
        QTest::addColumn<int>("size");
        for (int named = 0; named < std::ssize(namedMethods); ++named) {
            for (int size = leastExerciseSize; size <= mostExerciseSize; ++size)
                QTest::addRow("%s %d", namedMethods[named].key.data(), size) << named << size;
        }
    }

private slots:
    void everyKeyAgreesWithTheSearch()
    {
        for (int size = 4; size <= 8; ++size) {
            const std::vector<Step> steps = referenceSteps(Puzzle(size));
            std::set<std::pair<int, Count>> starts;
            for (const Exercise &exercise :
                 makeExercises(ExerciseKind::Trace, size, 30, size, {.listsRejects = true})) {
                QVERIFY(starts.emplace(0, exercise.start.number).second);
                QVERIFY(std::equal(exercise.steps.begin(), exercise.steps.end(),
                                   &steps[exercise.start.number + 1],
                                   [](const Position &shown, const Step &step) {
                                       return shown.event == step.event
                                              && shown.counters == step.counters
                                              && shown.queens == step.path.squares();
                                   }));
            }
            for (const Exercise &exercise : makeExercises(ExerciseKind::Tree, size, 30, size)) {
                QVERIFY(starts.emplace(1, exercise.start.number).second);
                auto node = exercise.tree.begin();
                for (const Step &step : steps) {
                    if (step.event != Event::Place
                        || !step.path.startsWith(steps[exercise.start.number].path))
                        continue;
                    QVERIFY(node != exercise.tree.end() && node->path == step.path);
                    QVERIFY(node->parent < 0
                            || exercise.tree[node->parent].path.with(step.column) == step.path);
                    ++node;
                }
                QVERIFY(node == exercise.tree.end());
            }
            std::set<std::vector<Square>> boards;
            for (const Exercise &exercise : makeExercises(ExerciseKind::Complete, size, 30, size)) {
                QVERIFY(boards.insert(exercise.puzzle.givenQueens()).second);
                QVERIFY(referenceSolutions(exercise.puzzle) == std::vector{exercise.solution});
            }
            QVERIFY(size < 8 || (starts.size() == 60 && boards.size() == 30));
            QVERIFY(starts.contains({1, starts.rbegin()->second}) && starts.begin()->first == 0
                    && boards.size() >= 4);
        }
    }

    // A teacher can print the key a year after the sheets, on any computer.
    void aSeedAlwaysGivesTheSameSheetsAndCode()
    {
        QStringList codes;
        for (const ExerciseKind kind : allKinds)
            codes << QString::fromStdString(codeOf(makeExercises(kind, 8, 3, 42)));
        QCOMPARE(codes.join(' '), "W6C4V9 W9F7A9 A6N4N6 P9T6E9");
    }

    void moreVariantsOnlyAddToTheEarlierOnes()
    {
        for (const ExerciseKind kind : allKinds) {
            std::vector<Exercise> more = makeExercises(kind, 6, 100, 5);
            more.resize(3);
            QCOMPARE(codeOf(more), codeOf(makeExercises(kind, 6, 3, 5)));
        }
    }

    void theCodeChangesWheneverTheExercisesOrAnswersDo()
    {
        std::set<std::string> codes;
        const auto isNew = [&](const std::string &code) { return codes.insert(code).second; };
        for (const ExerciseKind kind : allKinds) {
            const std::vector<Exercise> exercises = makeExercises(kind, 8, 4, 1);
            for (const Fill fill : {Fill::Rows, Fill::Columns}) {
                for (const Numbering numbering :
                     {Numbering::FromOne, Numbering::FromZero, Numbering::Chess})
                    QVERIFY(isNew(codeOf(exercises, {fill, numbering})));
            }
            QVERIFY(isNew(codeOf(makeExercises(kind, 7, 4, 1))));
            QVERIFY(isNew(codeOf(makeExercises(kind, 8, 5, 1))));
            QVERIFY(isNew(codeOf(makeExercises(kind, 8, 4, 2))));
        }
        for (const Method &method : allMethods()) {
            for (const ExerciseKind kind : {ExerciseKind::Trace, ExerciseKind::Tree})
                QVERIFY(isNew(codeOf(makeExercises(kind, 7, 2, 1, {method}))));
        }
        QVERIFY(isNew(codeOf(makeExercises(ExerciseKind::Trace, 8, 4, 1, {.listsRejects = true}))));
        // A board to complete is the same exercise under every method.
        QVERIFY(!isNew(codeOf(makeExercises(ExerciseKind::Complete, 8, 4, 1, {{Prune::Arc}}))));
    }

    void everyMethodsTracesAndStrikesAreThoseOfTheReference()
    {
        for (const Method &method : allMethods()) {
            for (int size = 4; size <= 7; ++size) {
                const std::vector<MethodEvent> events = referenceEvents(Puzzle(size), method);
                const auto traces = makeExercises(ExerciseKind::Trace, size, 30, size, {method});
                QVERIFY(!traces.empty());
                for (const Exercise &exercise : traces) {
                    Count next = exercise.start.number;
                    for (const Position &shown : exercise.steps) {
                        while (events[++next].event == Event::Reject) {
                        }
                        QVERIFY(isSame(shown, events[next]));
                    }
                }
                if (!method.looksAhead())
                    continue;
                const auto strikes = makeExercises(ExerciseKind::Strike, size, 30, size, {method});
                QVERIFY(!strikes.empty());
                for (const Exercise &exercise : strikes) {
                    const Position &start = exercise.start;
                    const std::set<Square> &left = events[start.number].left;
                    QCOMPARE(start.strikes.size() + left.size(),
                             (size - start.queens.size()) * size);
                    for (const Strike &strike : start.strikes)
                        QVERIFY(!left.contains(strike.square));
                    QVERIFY(isSame(exercise.steps.front(), events[start.number + 1]));
                }
            }
        }
    }

    void tracesAreAlikeAndWithoutRejects_data() { addNamedMethodsAndSizes(); }
    void tracesAreAlikeAndWithoutRejects()
    {
        QFETCH(int, named);
        QFETCH(int, size);
        const auto exercises =
            makeExercises(ExerciseKind::Trace, size, 30, size, {namedMethods[named].method});
        QVERIFY(exercises.size() >= (size < 8 ? 1U : 30U));
        for (const Exercise &exercise : exercises) {
            const auto count = [&](Event event) {
                return std::ranges::count(exercise.steps, event, &Position::event);
            };
            QCOMPARE(exercise.steps.size(), 12U);
            QCOMPARE(count(Event::Reject), 0);
            QVERIFY(count(Event::Place) >= 3 && count(Event::Place) <= 5);
            QVERIFY(count(Event::Backtrack) > 0 && (size < 8 || count(Event::Solution) == 0));
        }
    }

    void strikesAreAlikeButTheirAnswersVary_data() { addNamedMethodsAndSizes(); }
    void strikesAreAlikeButTheirAnswersVary()
    {
        QFETCH(int, named);
        QFETCH(int, size);
        const auto exercises =
            makeExercises(ExerciseKind::Strike, size, 30, size, {namedMethods[named].method});
        std::set<std::size_t> queens;
        std::set<int> waves;
        std::set<int> rowsFilledNext;
        std::set<std::pair<int, std::optional<Square>>> answers;
        std::size_t emptied = 0;
        for (const Exercise &exercise : exercises) {
            const Position &next = exercise.steps.front();
            queens.insert(exercise.start.queens.size());
            waves.insert(exercise.start.strikes.back().wave);
            answers.emplace(*next.row, next.square);
            if (exercise.start.emptyRow)
                ++emptied;
            else
                rowsFilledNext.insert(*next.row);
        }
        QCOMPARE(waves.size(), 1U);
        QVERIFY(*queens.rbegin() - *queens.begin() <= 1);
        QVERIFY(answers.size() >= std::min<std::size_t>(exercises.size() / 2, 10));
        // The whole search of size 5 empties a row twice at most.
        QVERIFY(size == 5 || emptied * 5 >= exercises.size());
        if (size >= 7) {
            QCOMPARE(exercises.size(), 30U);
            QCOMPARE(emptied, 15U);
            QVERIFY(rowsFilledNext.size() >= 2);
        }
    }

    void aVariantsTraceAndTreeStartFromDifferentBoards()
    {
        for (Count seed = 0; seed < 20; ++seed)
            QVERIFY(makeExercises(ExerciseKind::Trace, 9, 1, seed).front().start.number
                    != makeExercises(ExerciseKind::Tree, 9, 1, seed).front().start.number);
    }

    void aVariantsNumberDoesNotTellWhetherARowIsEmptied()
    {
        const auto exercises = makeExercises(ExerciseKind::Strike, 8, 60, 1);
        int emptiedAmongOdd = 0;
        for (std::size_t at = 0; at < exercises.size(); at += 2)
            emptiedAmongOdd += exercises[at].start.emptyRow ? 1 : 0;
        QVERIFY(emptiedAmongOdd >= 8 && emptiedAmongOdd <= 22);
    }

    void boardsUseEveryAnswerBeforeAnyComesTwice()
    {
        for (int size = 4; size <= 8; ++size) {
            const std::size_t solutions = referenceSolutions(Puzzle(size)).size();
            std::set<Queens> answers;
            std::set<std::vector<Square>> boards;
            for (const Exercise &exercise : makeExercises(ExerciseKind::Complete, size, 100, 3)) {
                QVERIFY(referenceSolutions(exercise.puzzle) == std::vector{exercise.solution});
                QVERIFY(boards.insert(exercise.puzzle.givenQueens()).second);
                answers.insert(exercise.solution);
                QCOMPARE(answers.size(), std::min(boards.size(), solutions));
            }
            QCOMPARE(answers.size(), solutions);
        }
    }

    void theWorkedBacktrackIsOnAnotherBoard()
    {
        for (const int size : {4, 5}) {
            const Exercise example = workedBacktrack(size, {});
            QVERIFY(example.puzzle.size() != size);
            QCOMPARE(example.steps[0].event, Event::Backtrack);
            QCOMPARE(example.steps[1].event, Event::Remove);
        }
    }
};

QTEST_GUILESS_MAIN(ExercisesTest)
#include "tst_exercises.moc"
