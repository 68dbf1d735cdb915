#include "features/search/searchtimeline.h"

#include "core/numbers.h"

#include <cmath>

namespace nqueens {

SearchTimeline::SearchTimeline(Playback &playback, const Appearance &appearance)
    : Timeline(playback, appearance), m_playback(playback), m_marks(playback)
{
    connect(&playback, &Playback::searchChanged, this, &Timeline::showWhole);
    connect(&playback, &Playback::seekProgressed, this, &SearchTimeline::refresh);
    connect(&m_marks, &SolutionMarks::changed, this, qOverload<>(&QWidget::update));
}

QString SearchTimeline::remark() const
{
    if (const QString zoomed = Timeline::remark(); !zoomed.isEmpty() || m_playback.totals())
        return zoomed;
    if (m_playback.extent().isWithinReach)
        return tr("Indexing the search: %1%")
            .arg(static_cast<int>(m_playback.building().progress() * 100));
    const QString size = sayHowLarge(m_playback.extent(), m_playback.reached());
    return !size.isEmpty()
               ? size
               : plural(tr, QT_TR_N_NOOP("Too long to index: %# {step|steps} reached so far"),
                        m_playback.reached());
}

void SearchTimeline::refresh()
{
    constexpr double binWidth = 2;
    if (isVisible())
        m_marks.request(span(), std::max(1, static_cast<int>(track().width() / binWidth)));
    Timeline::refresh();
}

void SearchTimeline::paintMarks(QPainter &painter) const
{

    const std::vector<SolutionMarks::Mark> &marks = m_marks.marks();
    const Count most =
        marks.empty() ? 1 : std::ranges::max(marks, {}, &SolutionMarks::Mark::solutions).solutions;
    // Single solutions are ticks. Many make a chart of their density.
    const double least = most > 4 ? 0.1 : 0.7;
    for (const SolutionMarks::Mark &mark : marks) {
        const double x = xOf(mark.step);
        const double height =
            markHeight
            * std::lerp(least, 1, static_cast<double>(mark.solutions) / static_cast<double>(most));
        if (x >= track().left() - 1 && x <= track().right() + 1)
            painter.fillRect(
                QRectF(std::floor(x - 0.5), markHeight + 2 - height, most > 4 ? 3 : 2, height),
                theme().solution);
    }
}

} // namespace nqueens
