#include "features/search/statisticspane.h"

#include "features/search/barchart.h"
#include "features/search/growthchart.h"
#include "widgets/controls.h"

#include <QFormLayout>
#include <QScrollArea>

#include <cmath>

namespace nqueens {

StatisticsPane::StatisticsPane(Playback &playback, const Appearance &appearance)
    : SearchPane("statistics", tr("Statistics"), playback, appearance),
      m_savings(new BarChart(tr("What pruning saves"), appearance)),
      m_depths(new BarChart(tr("Nodes by depth"), appearance))
{
    m_savings->setObjectName("savings");
    m_depths->setObjectName("depths");
    auto *content = new QWidget;
    auto *column = new QVBoxLayout(content);
    column->setContentsMargins(0, 0, 8, 4);
    column->setSpacing(10);
    column->addWidget(titled(Statistics::titleOfSavings(), m_savings));
    column->addWidget(titled(Statistics::titleOfDepths(), m_depths));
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
    if (m_statistics.puzzle() != playback().searchedPuzzle())
        m_statistics = Statistics(playback().searchedPuzzle());
    m_savings->setBars(m_statistics.savings(playback().extent()));
    m_depths->setBars(
        m_statistics.depths(*playback().search(), playback().step(), playback().convention()));
}

} // namespace nqueens
