#include "features/search/statisticspane.h"

#include "core/numbers.h"
#include "features/search/barchart.h"
#include "features/search/growthchart.h"

#include <QFormLayout>
#include <QScrollArea>

#include <cmath>

namespace nqueens {

StatisticsPane::StatisticsPane(Playback &playback, const Appearance &appearance)
    : Pane("statistics", tr("Statistics"), playback, appearance),
      m_savings(new BarChart(tr("What pruning saves"), appearance)),
      m_depths(new BarChart(tr("Nodes by depth"), appearance))
{
    m_savings->setObjectName("savings");
    m_depths->setObjectName("depths");
    auto *content = new QWidget;
    auto *column = new QVBoxLayout(content);
    column->setContentsMargins(0, 0, 8, 4);
    column->setSpacing(10);
    column->addWidget(titled(tr("What pruning saves: nodes, on a log scale"), m_savings));
    column->addWidget(titled(tr("Nodes by depth: so far, and in total"), m_depths));
    column->addWidget(new GrowthChart(appearance));
    auto *counters = new QWidget;
    auto *form = new QFormLayout(counters);
    form->setContentsMargins({});
    form->setVerticalSpacing(4);
    column->addWidget(titled(tr("The counters"), counters));
    column->addStretch();
    const std::array<std::pair<QString, QString>, 7> meanings{
        {{tr("Step"), tr("One event: a square rejected, a queen placed or removed, a backtrack or "
                         "a solution.")},
         {tr("Tried"), tr("Squares tested, safe or not.")},
         {tr("Placed"), tr("Queens put on safe squares.")},
         {tr("Removed"), tr("Queens lifted again.")},
         {tr("Backtracks"), tr("Times that a row or column had no square left.")},
         {tr("Solutions"), tr("Full boards found.")},
         {tr("Nodes"), tr("Partial boards: the empty one, and one for each queen placed.")}}};
    for (const auto &[name, meaning] : meanings)
        form->addRow(makeLabel(name), makeNote(meaning));

    auto *scroller = new QScrollArea;
    scroller->setWidget(content);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setBackgroundRole(QPalette::Base);
    scroller->setFocusPolicy(Qt::TabFocus);
    scroller->setMinimumHeight(50);
    scroller->setAccessibleName(title());
    scroller->setAccessibleDescription(tr("Charts of the search's work. The arrows scroll."));
    addContent(scroller);
}

void StatisticsPane::refresh()
{
    const Step furthest = playback().extent().furthest;
    showSavings(furthest);
    showDepths(furthest);
}

void StatisticsPane::showSavings(const Step &furthest)
{
    if (std::exchange(m_puzzle, playback().searchedPuzzle()) != playback().searchedPuzzle())
        m_unpruned = unprunedNodes(*m_puzzle);
    const double backtracking = furthest.isLast()
                                    ? static_cast<double>(furthest.counters.placed + 1)
                                    : playback().extent().nodes;
    const auto bar = [&](const QString &name, double nodes, const QString &value) {
        return BarChart::Bar{name, value,
                             std::log(nodes) / std::log(std::max(2.0, m_unpruned.everything))};
    };
    const QString permutations = formatMagnitude(m_unpruned.permutations);
    m_savings->setBars(
        {bar(tr("Trying everything"), m_unpruned.everything,
             formatMagnitude(m_unpruned.everything)),
         bar(tr("Permutations"), m_unpruned.permutations,
             m_unpruned.isExact ? permutations : tr("at most %1").arg(permutations)),
         bar(tr("Backtracking"), backtracking,
             furthest.isLast() ? formatMagnitude(backtracking)
                               : tr("about %1").arg(formatScientific(backtracking)))});
}

void StatisticsPane::showDepths(const Step &furthest)
{
    const Tally &soFar = playback().step().placedInRow;
    const auto most = static_cast<double>(
        std::max<Count>(1, std::ranges::max(furthest.isLast() ? furthest.placedInRow : soFar)));
    const Narrator narrator = playback().narrator();
    const bool picksRows = playback().search()->method().pick == Pick::Fewest;
    QList<BarChart::Bar> bars;
    for (int row = 0; row < playback().puzzle().size(); ++row) {
        const Count total = furthest.isLast() ? furthest.placedInRow[row] : 0;
        const QString count = formatCount(soFar[row]);
        bars << BarChart::Bar{
            picksRows ? tr("depth %1").arg(row + 1) : narrator.rowName(row),
            furthest.isLast() ? tr("%1 of %2").arg(count, formatCount(total)) : count,
            static_cast<double>(soFar[row]) / most, static_cast<double>(total) / most,
            furthest.isLast() ? tr("%1 of %2").arg(formatCount(total), formatCount(total)) : count};
    }
    m_depths->setBars(bars);
}

} // namespace nqueens
