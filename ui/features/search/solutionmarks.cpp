#include "features/search/solutionmarks.h"

#include <cmath>

namespace nqueens {
namespace {

// While the index grows, counting again at once would take a core from it.
constexpr int recountMs = 120;

std::vector<SolutionMarks::Mark> countMarks(Search &search, const SolutionMarks::Bins &bins,
                                            const Task &task)
{
    const auto width = static_cast<Count>(bins.span.length() / bins.count);
    Step nearby;
    const auto solutionsUpTo = [&](Count step) {
        if (const std::optional<Count> close = search.solutionsAround(step, width))
            return *close;
        nearby = search.seek({.step = step}, task, nearby);
        return nearby.counters.solutions;
    };

    std::vector<SolutionMarks::Mark> marks;
    Count from = std::max<Count>(bins.span.first, 1) - 1;
    Count before = solutionsUpTo(std::min(from, bins.reached));
    for (int bin = 1; bin <= bins.count && from < bins.reached; ++bin) {
        task.throwIfCancelled();
        const Count to =
            std::min(bins.span.stepAt(static_cast<double>(bin) / bins.count), bins.reached);
        const Count upTo = std::max(before, solutionsUpTo(to));
        if (upTo > before)
            marks.push_back({to - (to - from) / 2, upTo - before});
        from = to;
        before = upTo;
    }
    return marks;
}

} // namespace

SolutionMarks::SolutionMarks(const Playback &playback, QObject *parent)
    : QObject(parent), m_playback(playback)
{
    m_rest.setSingleShot(true);
    connect(&m_rest, &QTimer::timeout, this, &SolutionMarks::countIfStale);
    connect(&playback, &Playback::searchChanged, this, [this] {
        m_counting.cancel();
        m_marks.clear();
        m_wanted = m_counted = {};
    });
}

void SolutionMarks::request(const StepSpan &span, int binCount)
{
    m_wanted = {span, binCount, std::min(span.last, m_playback.extent().furthest.number())};
    if (!m_rest.isActive())
        countIfStale();
}

void SolutionMarks::countIfStale()
{
    if (m_wanted == m_counted || m_counting.isRunning())
        return;
    m_counting.start([search = m_playback.search(), bins = m_wanted](
                         const Task &task) { return countMarks(*search, bins, task); },
                     [this, bins = m_wanted](const std::vector<Mark> &marks) {
                         m_counted = bins;
                         m_marks = marks;
                         m_rest.start(recountMs);
                         emit changed();
                     });
}

} // namespace nqueens
