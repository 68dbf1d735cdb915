#include "features/repair/repairfigure.h"

#include "core/numbers.h"
#include "core/text.h"
#include "features/repair/repairnarrator.h"
#include "show/prose.h"

namespace nqueens {
namespace {

constexpr Count chartedStretches = 160;
constexpr double stepAxisHeight = 22;

} // namespace

RunFigures::RunFigures(std::shared_ptr<const local::Recording> run, const Theme &theme)
    : m_run(std::move(run)), m_curve(std::make_shared<PairsCurve>(*m_run, chartedStretches)),
      m_theme(&theme)
{}

Figure RunFigures::at(Count step) const
{
    return {RepairNarrator::title(m_run->setup()), 1,
            [figures = *this, step](QPainter &painter, const QRectF &area) {
                figures.paint(painter, area, step);
            }};
}

void RunFigures::paint(QPainter &painter, const QRectF &area, Count step) const
{
    const QString rule =
        RepairNarrator::methodRule(m_run->setup().method, m_run->setup().size <= maxSize);
    const Prose prose(rule,
                      sizedFont(sizeThatFits({rule}, {area.width(), area.height() / 3}, 17, 9)),
                      area.width());
    painter.setPen(m_theme->text);
    prose.paint(painter, area.topLeft() + QPointF(0, 4));

    const QRectF chart = area.adjusted(0, prose.height() + 20, 0, -stepAxisHeight);
    painter.setFont(sizedFont(15));
    m_curve->paint(painter, chart, *m_theme, {.now = step});
    const QRectF plot = m_curve->plotIn(chart, painter.font());
    const QRectF axis(plot.left(), chart.bottom(), plot.width(), stepAxisHeight);
    painter.setPen(m_theme->mutedText);
    painter.drawText(axis, Qt::AlignLeft | Qt::AlignVCenter, formatCount(0));
    //: The title of a chart's axis.
    painter.drawText(axis, Qt::AlignCenter, Text::tr("Steps"));
    painter.drawText(axis, Qt::AlignRight | Qt::AlignVCenter, formatCount(m_run->lastNumber()));
}

} // namespace nqueens
