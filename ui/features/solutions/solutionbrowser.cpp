#include "features/solutions/solutionbrowser.h"

#include "board/solvability.h"

namespace nqueens {
namespace {

using Entries = std::vector<SolutionBrowser::Entry>;

Entries readPage(Index &index, Count first, Count length, const Task &task)
{
    Entries page;
    Step step;
    for (Count number = first + 1; number <= first + length; ++number) {
        const Goal goal{.solution = number};
        const std::optional<Step> nearby = index.seekNearby(goal, step);
        step = nearby ? *nearby : index.seek(goal, task, step);
        page.push_back({step.path, number});
    }
    return page;
}

} // namespace

std::optional<Count> solutionNumber(Index &index, const Queens &solution, Step &nearby,
                                    const Task &task)
{
    const Goal goal{.entering = solution};
    if (!index.covers(goal))
        return std::nullopt;
    nearby = index.seek(goal, task, nearby);
    if (nearby.event != Event::Place || nearby.path != solution)
        return std::nullopt;
    return nearby.counters.solutions + 1;
}

SolutionBrowser::SolutionBrowser(Playback &playback, QObject *parent)
    : QObject(parent), m_playback(playback), m_index(playback.search()->solutions())
{
    connect(&playback, &Playback::searchChanged, this, [this] {
        buildNumbers();
        m_filter = {.sieve = {m_filter.sieve.fundamental && offersClasses(),
                              m_filter.sieve.symmetric && offersSymmetric()}};
        replaceList();
    });
    connect(&playback, &Playback::extentChanged, this, &SolutionBrowser::refresh);
    connect(&m_indexing, &Job::progressed, this, &SolutionBrowser::refresh, Qt::QueuedConnection);
    connect(&m_numbering, &Job::progressed, this, &SolutionBrowser::refresh, Qt::QueuedConnection);
    connect(&m_censusTaking, &Job::progressed, this, &SolutionBrowser::refresh,
            Qt::QueuedConnection);
}

// Solutions keep Plain's numbers. The playback builds that index only while Plain is the method.
void SolutionBrowser::buildNumbers()
{
    const std::shared_ptr<Index> whole = m_playback.search()->solutions();
    m_numbering.cancel();
    if (!m_playback.search()->method().isPlain() && whole->plan().isWithinReach())
        m_numbering.start([whole](const Task &task) { whole->build(task); }, [] {});
}

void SolutionBrowser::setFilter(const Filter &filter)
{
    if (filter != m_filter) {
        m_filter = filter;
        replaceList();
    }
}

Puzzle SolutionBrowser::filteredPuzzle() const
{
    Puzzle puzzle = m_playback.searchedPuzzle();
    for (const Square square : m_filter.queens)
        puzzle.setGiven(square);
    return puzzle;
}

bool SolutionBrowser::offersClasses() const
{
    return m_playback.puzzle().isEmpty() && offersSymmetric();
}

bool SolutionBrowser::offersSymmetric() const
{
    return m_playback.search()->solutions()->plan().isWithinReach();
}

bool SolutionBrowser::isWithinReach() const
{
    return !m_index || m_index->plan().isWithinReach();
}

void SolutionBrowser::replaceList()
{
    const Puzzle puzzle = filteredPuzzle();
    for (Job *job : {&m_indexing, &m_censusTaking, &m_paging})
        job->cancel();
    m_page.clear();
    m_census.reset();
    m_isStopped = false;
    m_visibleFirst = 0;
    if (puzzle == m_playback.searchedPuzzle()) {
        m_index = m_playback.search()->solutions();
    } else if (!puzzle.conflicts().empty()) {
        m_index.reset();
    } else {
        m_index = std::make_shared<Index>(puzzle);
        if (m_index->plan().isWithinReach() && m_filter.sieve.keepsAll()) {
            m_indexing.start([index = m_index](const Task &task) { index->build(task); }, [] {},
                             Job::backgroundThreads());
        }
    }
    startCensus();
    emit listReplaced();
    refresh();
}

void SolutionBrowser::setCountsSquares(bool counts)
{
    m_countsSquares = counts;
    if (!counts && m_filter.sieve.keepsAll()) {
        m_censusTaking.cancel();
        m_census.reset();
    }
    startCensus();
    emit changed();
}

void SolutionBrowser::startCensus()
{
    const bool isNeeded = !m_filter.sieve.keepsAll() || (m_countsSquares && isWithinReach());
    if (!isNeeded || !m_index || m_census)
        return;
    m_census = std::make_shared<Census>(m_index, m_filter.sieve);
    m_censusTaking.start([census = m_census](const Task &task) { census->take(task); }, [] {},
                         Job::backgroundThreads());
}

std::optional<SquareUse> SolutionBrowser::squareUse() const
{
    if (!m_countsSquares || !m_census || !m_census->isComplete())
        return std::nullopt;
    return m_census->squareUse();
}

Count SolutionBrowser::count() const
{
    if (!m_index)
        return 0;
    return !m_filter.sieve.keepsAll() ? m_census->found() : m_index->furthest().counters.solutions;
}

bool SolutionBrowser::isComplete() const
{
    return !m_index || hasEmptyLine(m_index->puzzle())
           || (!m_filter.sieve.keepsAll() ? m_census->isComplete() : m_index->furthest().isLast());
}

const Job *SolutionBrowser::counting() const
{
    if (m_censusTaking.isRunning())
        return &m_censusTaking;
    const Job &whole =
        m_playback.search()->method().isPlain() ? m_playback.building() : m_numbering;
    const Job &indexing =
        m_index == m_playback.search()->solutions() && isWithinReach() ? whole : m_indexing;
    return indexing.isRunning() ? &indexing : nullptr;
}

void SolutionBrowser::stopLooking()
{
    m_isStopped = true;
    m_indexing.cancel();
}

void SolutionBrowser::lookFurther()
{
    m_isStopped = false;
    if (isComplete() || m_index->plan().isWithinReach() || m_indexing.isRunning())
        return;
    const Goal goal{.solution = count() + std::max<Count>(m_visibleLength, 1)};
    m_indexing.start([index = m_index, goal](const Task &task) { index->seek(goal, task); }, [] {});
}

void SolutionBrowser::setVisibleRange(Count first, Count length)
{
    m_visibleFirst = first;
    m_visibleLength = length;
    if (length == 0 && !isWithinReach())
        m_indexing.cancel();
    fetchPage();
}

std::optional<SolutionBrowser::Entry> SolutionBrowser::entry(Count position) const
{
    if (position < m_pageFirst || position - m_pageFirst >= m_page.size())
        return std::nullopt;
    return m_page[position - m_pageFirst];
}

void SolutionBrowser::refresh()
{
    // Numbers that were out of the search's reach may be known by now.
    if (!m_page.empty() && !m_page.back().number
        && m_playback.search()->solutions()->covers({.entering = m_page.back().queens}))
        m_page.clear();
    fetchPage();
    emit changed();
}

void SolutionBrowser::fetchPage()
{
    if (m_visibleLength == 0)
        return;
    const Count wantedEnd = m_visibleFirst + m_visibleLength;
    if (wantedEnd > count() && !m_isStopped)
        lookFurther();
    const Count end = std::min(wantedEnd, count());
    if (m_paging.isRunning() || end <= m_visibleFirst || (entry(m_visibleFirst) && entry(end - 1)))
        return;

    // A margin on both sides keeps slow scrolling ahead of the eye.
    const Count first = m_visibleFirst - std::min(m_visibleFirst, m_visibleLength / 2);
    const Count length = std::min(wantedEnd + m_visibleLength / 2, count()) - first;
    const auto read = [first, length, index = m_index, whole = m_playback.search()->solutions(),
                       census = !m_filter.sieve.keepsAll() ? m_census : nullptr](const Task &task) {
        Entries page;
        if (census) {
            for (const Queens &queens : census->solutions(first + 1, length, task))
                page.push_back({queens, std::nullopt});
        } else {
            page = readPage(*index, first, length, task);
        }
        if (census || index != whole) {
            Step nearby;
            for (Entry &entry : page)
                entry.number = solutionNumber(*whole, entry.queens, nearby, task);
        }
        return page;
    };
    m_paging.start(read, [this, first](const Entries &page) {
        m_pageFirst = first;
        m_page = page;
        refresh();
    });
}

// By columns the search sees the board transposed, which swaps the turns and the mirrors.
Queens imageOf(const Queens &solution, Symmetry symmetry, Convention convention)
{
    const Symmetry orient = convention.byRows() ? Symmetry::Identity : Symmetry::Transpose;
    return transformed(transformed(transformed(solution, orient), symmetry), orient);
}

Queens solutionOf(const Position &position)
{
    Queens solution;
    for (const Square queen : std::set(position.attackers.begin(), position.attackers.end()))
        solution.push(queen.column);
    return solution;
}

} // namespace nqueens
