#include "features/search/growthchart.h"

#include "core/numbers.h"
#include "count/counter.h"
#include "features/search/barchart.h"
#include "widgets/controls.h"

#include <QScrollArea>
#include <QScrollBar>
#include <QVBoxLayout>

#include <cmath>

namespace nqueens {
namespace {

constexpr int firstSize = 4;
// The next size takes about seven times as long, so it waits to be asked for.
constexpr double patienceSeconds = 0.7;

} // namespace

GrowthChart::GrowthChart(const Appearance &appearance)
    : m_button(makeButton(
          {"measureGrowth", {}, tr("Count the solutions of one size after another, and time it")},
          [this] { toggle(); })),
      m_solutions(new BarChart(tr("Solutions by size"), appearance)),
      m_times(new BarChart(tr("Time by size"), appearance))
{
    m_solutions->setObjectName("solutionsBySize");
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    m_times->setObjectName("timeBySize");
    layout->addWidget(titled(tr("Growth with the size of an empty board"),
                             makeNote(tr("The times are those of the colour-split counter, which "
                                         "is far faster than the search on the board."))));
    layout->addWidget(m_button, 0, Qt::AlignLeft);
    layout->addWidget(titled(tr("Solutions, on a log scale"), m_solutions));
    layout->addWidget(titled(tr("Time of the colour-split counter, on a log scale"), m_times));
    connect(&m_counting, &Job::progressed, this, &GrowthChart::refresh);
    refresh();
}

void GrowthChart::hideEvent(QHideEvent *event)
{
    if (!event->spontaneous())
        m_counting.cancel();
}

void GrowthChart::toggle()
{
    if (m_counting.isRunning())
        m_counting.cancel();
    else
        measure(firstSize + static_cast<int>(m_measurements.size()));
}

// The charts grow below the button, which may be the last thing in view.
void GrowthChart::scrollToCharts()
{
    QWidget *around = parentWidget();
    while (around != nullptr && qobject_cast<QScrollArea *>(around) == nullptr)
        around = around->parentWidget();
    if (const auto *scroller = qobject_cast<QScrollArea *>(around))
        scroller->verticalScrollBar()->setValue(m_button->mapTo(scroller->widget(), QPoint()).y());
}

void GrowthChart::measure(int size)
{
    m_counting.start(
        [size](const Task &task) {
            QElapsedTimer clock;
            clock.start();
            const Count solutions = countSolutions(Puzzle(size), task);
            return Measurement{size, solutions, static_cast<double>(clock.nsecsElapsed()) / 1e9};
        },
        [this](const Measurement &done) {
            m_measurements << done;
            scrollToCharts();
            if (done.seconds < patienceSeconds && done.size < mostCountedSize)
                measure(done.size + 1);
        });
}

void GrowthChart::refresh()
{
    const int next = firstSize + static_cast<int>(m_measurements.size());
    m_button->defaultAction()->setEnabled(next <= mostCountedSize);
    m_button->defaultAction()->setText(m_counting.isRunning()
                                           ? tr("Cancel size %1, at %2%")
                                                 .arg(next)
                                                 .arg(static_cast<int>(m_counting.progress() * 100))
                                       : next == firstSize ? tr("Measure on this computer")
                                                           : tr("Go on to size %1").arg(next));
    const auto logOf = [](double value) { return std::log1p(value); };
    double mostSolutions = 1;
    double mostMicroseconds = 1;
    for (const Measurement &each : std::as_const(m_measurements)) {
        mostSolutions = std::max(mostSolutions, static_cast<double>(each.solutions));
        mostMicroseconds = std::max(mostMicroseconds, each.seconds * 1e6);
    }
    QList<Bar> solutions;
    QList<Bar> times;
    for (const Measurement &each : std::as_const(m_measurements)) {
        solutions << Bar{tr("size %1").arg(each.size), formatCount(each.solutions),
                         logOf(static_cast<double>(each.solutions)) / logOf(mostSolutions)};
        times << Bar{tr("size %1").arg(each.size), formatDuration(each.seconds),
                     logOf(each.seconds * 1e6) / logOf(mostMicroseconds)};
    }
    m_solutions->setBars(solutions);
    m_times->setBars(times);
    for (const BarChart *chart : {m_solutions, m_times})
        chart->parentWidget()->setVisible(!m_measurements.isEmpty());
}

} // namespace nqueens
