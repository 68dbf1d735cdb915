#include "features/solutions/solutionfinder.h"

#include "board/symmetry.h"
#include "features/solutions/solutiondetail.h"
#include "features/solutions/solutiongrid.h"
#include "features/solutions/solutionssetting.h"
#include "index/solutionnumbers.h"
#include "widgets/prompts.h"
#include <set>

namespace nqueens {

SolutionFinder::SolutionFinder(Stage &stage, SolutionBrowser &browser, SolutionGrid &grid,
                               const SolutionDetail &detail)
    : m_stage(stage), m_browser(browser), m_grid(grid), m_detail(detail)
{
    stage.view.watch({&setting::classes}, this, [this] { followClasses(); });
    stage.view.watch({&setting::selected}, this, [this] { followSelected(); });
    connect(&stage, &Stage::solutionsOpened, this, &SolutionFinder::showSolutions);
    connect(&stage.lesson(), &OpenLesson::changed, this, &SolutionFinder::followNote);
    connect(&stage.playback, &Playback::searchChanged, &m_finding, &Job::cancel);
    connect(&detail, &SolutionDetail::imageChosen, this, &SolutionFinder::showImage);
}

bool SolutionFinder::canList(const Goal &solution) const
{
    const std::shared_ptr<Index> index = m_stage.playback.search()->solutions();
    return index->plan().isWithinReach() || index->covers(solution);
}

void SolutionFinder::showSolutions(const std::vector<Queens> &solutions)
{
    const auto solves = [&](const Queens &solution) {
        const Puzzle &puzzle = m_stage.playback.puzzle();
        return solution.count() == puzzle.size()
               && std::ranges::all_of(solution.squares(), [&](Square queen) {
                      return contains(puzzle.candidates(queen.row), queen.column);
                  });
    };
    if (!std::ranges::all_of(solutions, solves))
        m_stage.lesson().showPuzzle(Puzzle(solutions.front().count()));
    m_stage.view.set(setting::page, setting::solutionsPage);
    m_grid.setFocus();
    std::set<Queens> searched;
    for (const Queens &solution : solutions)
        searched.insert(m_stage.playback.convention().byRows()
                            ? solution
                            : transformed(solution, Symmetry::Transpose));

    const std::shared_ptr<Index> index = m_stage.playback.search()->solutions();
    if (!canList({.entering = *searched.rbegin()})) {
        // Nobody can know its number, but a filter finds it at once.
        const std::vector<Square> queens = searched.begin()->squares();
        m_browser.setFilter({{queens.begin(), queens.end()}});
        if (searched.size() > 1)
            showProblem(m_grid.window(),
                        tr("These solutions lie beyond what the search can reach, so "
                           "only the first is shown."));
        return;
    }
    m_browser.setFilter({});
    m_finding.start(
        [index, searched](const Task &task) {
            SolutionNumbers numbers(*index);
            Selection selection;
            for (const Queens &solution : searched)
                selection.add(numbers.of(solution, task).value_or(1) - 1);
            return selection;
        },
        [this](const Selection &selection) {
            m_browser.setFilter({});
            m_grid.select(selection);
        });
}

void SolutionFinder::showNumber(Count number)
{
    m_browser.setFilter({});
    m_grid.select(number - 1);
    if (m_grid.isVisible())
        m_grid.setFocus();
}

// The images of a symmetric solution are symmetric too, so that filter can stay.
void SolutionFinder::showImage(const SolutionBrowser::Entry &image)
{
    const SolutionBrowser::Filter symmetric{.sieve = {.symmetric = true}};
    if (m_browser.filter() != symmetric) {
        showNumber(image.number.value_or(1));
        return;
    }
    m_finding.start(
        [index = m_browser.index(), image, symmetric](const Task &task) {
            const std::vector<Queens> all =
                collectSolutions(*index, {.sieve = symmetric.sieve}, task);
            return static_cast<Count>(std::ranges::lower_bound(all, image.queens) - all.begin());
        },
        [this, symmetric](Count position) {
            if (m_browser.filter() == symmetric)
                m_grid.select(position);
        });
}

void SolutionFinder::followSelected()
{
    const Count number = m_stage.view[setting::selected];
    if (number > 0 && number != m_detail.entry().value_or(SolutionBrowser::Entry()).number
        && m_browser.filter().sieve.keepsAll() && canList({.solution = number}))
        showNumber(number);
}

void SolutionFinder::followClasses()
{
    const bool onePerClass = m_stage.view[setting::classes] && m_browser.offersClasses();
    // A note may ask for both at once, and a new list has no selection.
    const Count selected = m_stage.view[setting::selected];
    if (onePerClass != m_browser.filter().sieve.fundamental)
        m_browser.setFilter({.sieve = {.fundamental = onePerClass}});
    m_stage.view.apply(View().set(setting::classes, onePerClass).set(setting::selected, selected));
}

// A note that stands on a solution is about that one. Its method may have found it under another
// number than it has here.
void SolutionFinder::followNote()
{
    const std::optional<qsizetype> note = m_stage.lesson().noteAtThisStep();
    if (std::exchange(m_noteShown, note) == note)
        return;
    m_finding.cancel();
    const Position position = m_stage.playback.position();
    if (!note || position.solution == 0 || m_stage.view[setting::page] != setting::solutionsPage
        || m_stage.view[setting::classes] || m_stage.view[setting::selected] > 0)
        return;
    const Goal goal{.found = solutionOf(position)};
    if (canList(goal))
        m_finding.start([index = m_stage.playback.search()->solutions(),
                         goal](const Task &task) { return index->seek(goal, task); },
                        [this](const Step &step) { showNumber(step.counters.solutions); });
}

} // namespace nqueens
