#include "backtracking/haste.h"
#include "backtracking/movingqueens.h"
#include "backtracking/pacer.h"
#include "run/backtracking.h"
#include "support/methodreference.h"
#include "support/reference.h"

#include <QTest>

#include <random>

using namespace nqueens;
using namespace nqueens::test;

namespace {

struct Film
{
    std::vector<Step> steps;
    std::vector<double> seconds;

    explicit Film(int size, Method method = {})
    {
        const auto search = makeBacktrackingWith(Puzzle(size), method);
        const Pacer pacer(*search);
        const auto cursor = search->cursor({});
        for (bool hasMore = true; hasMore; hasMore = cursor->forward()) {
            steps.push_back(cursor->step());
            seconds.push_back(pacer.secondsAt(cursor->step(), Speed::guided()));
        }
    }

    std::size_t first(Event event) const
    {
        return std::ranges::find(steps, event, &Step::event) - steps.begin();
    }
    double timeOf(std::size_t step) const
    {
        return std::accumulate(seconds.begin(), seconds.begin() + qsizetype(step), 0.0);
    }
};

} // namespace

class PaceTest final : public QObject
{
    Q_OBJECT

private slots:
    void size8IsAFilmOfUnderThreeMinutes()
    {
        const Film film(8);
        const std::size_t solution = film.first(Event::Solution);
        QVERIFY(film.timeOf(solution) > 30 && film.timeOf(solution) < 60);
        QVERIFY(film.timeOf(film.steps.size()) < 180);
        for (const Event event :
             {Event::Reject, Event::Place, Event::Backtrack, Event::Remove, Event::Solution})
            QVERIFY(film.seconds[film.first(event)] > 2);
        QVERIFY(film.seconds[solution - 1] > 10 * film.seconds[solution - 100]);
    }

    void itSuitsEverySmallSizeAndMethod()
    {
        for (int size = 1; size <= 8; ++size) {
            for (const Method &method : allMethods()) {
                if (size > 6 && method.order != Order::Left)
                    continue;
                const Film film(size, method);
                const double whole = film.timeOf(film.steps.size());
                QVERIFY2(whole > 2 && whole < 190,
                         qPrintable(QString("%1: %2 s").arg(size).arg(whole)));
            }
        }
    }

    void itLingersOnEachOfAPlayersQueensThatIsTakenBack()
    {
        Method method;
        for (const Square queen : Queens{0, 2, 4, 1, 3}.squares())
            method.opening.add(queen);
        const Film film(8, method);
        int takenBack = 0;
        for (std::size_t at = 0; at < film.steps.size(); ++at) {
            const Step &step = film.steps[at];
            if (step.event == Event::Remove && step.path.count() == 4 - takenBack) {
                QVERIFY(film.seconds[at] > 2);
                ++takenBack;
            }
        }
        QCOMPARE(takenBack, 5);
    }

    void itDependsOnlyOnTheStep()
    {
        const Film film(7);
        const auto search = makeBacktracking(Puzzle(7));
        search->build({});
        const Pacer pacer(*search);
        std::mt19937 random(7);
        for (int trial = 0; trial < 2000; ++trial) {
            const std::size_t at = random() % (trial % 2 == 0 ? 400 : film.steps.size());
            QCOMPARE(pacer.secondsAt(film.steps[at], Speed::guided()), film.seconds[at]);
        }
    }

    void mostOfTheSliderIsSlowEnoughToFollow()
    {
        QVERIFY(Speed::atNotch(Speed::notchCount() / 2).stepsPerSecond() <= 15);
        QVERIFY(Speed::fromKey(Speed::guided().key()) == Speed::guided());
    }

    void inHasteTheSentenceIsSteadyAndTrailsFade()
    {
        const auto search = makeBacktracking(Puzzle(8));
        const std::vector<Step> steps = referenceSteps(Puzzle(8));
        Haste haste;
        const auto show = [&](std::size_t at, const Haste::Pace &pace) {
            haste = haste.next(*search, steps[at], search->position(steps[at]), {}, pace);
        };
        QSet<QString> said;
        for (std::size_t at = 6000; at < 6600; at += 4) {
            show(at, {.rate = 240, .inView = 1.0 / 240, .elapsed = 1.0 / 60});
            QVERIFY(haste.isBlurred);
            said << haste.overview.value_or(Sentence()).joined();
        }
        QCOMPARE(
            said.values(),
            QStringList("Trying all that follows from the first queen. Columns, row by row: 3."));
        QVERIFY(std::ranges::max(haste.trails) > 0.3);
        show(6600, {.rate = 1, .inView = 1, .elapsed = 5});
        QVERIFY(!haste.isAny() && !haste.isBlurred);
    }

    void oneQueenSlidesFromSquareToSquare()
    {
        const Puzzle puzzle(4);
        const Scene scene{puzzle, {}, &Theme::all().front()};
        const std::vector<Step> steps = referenceSteps(puzzle);
        // A reject after a reject, a place after a reject, and a place after a remove.
        for (const std::size_t at : {3, 4, 11}) {
            Frame frame{backtrackingPosition(puzzle, steps[at - 1]),
                        backtrackingPosition(puzzle, steps[at])};
            for (const double fraction : {0.0, 0.2, 1.0}) {
                frame.fraction = fraction;
                std::vector<Piece> inRow = queensOf(scene, frame);
                std::erase_if(inRow, [](const Piece &queen) { return queen.square.row != 1; });
                QCOMPARE(inRow.size(), 1U);
                QCOMPARE(inRow.front().opacity, 1.0);
                const double shift = inRow.front().shift;
                QVERIFY(fraction == 0   ? shift == -1
                        : fraction == 1 ? shift == 0
                                        : shift > -1 && shift < 0);
            }
        }
    }
};

QTEST_MAIN(PaceTest)
#include "tst_pace.moc"
