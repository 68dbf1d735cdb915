#include "backtracking/statistics.h"

#include "core/numbers.h"
#include "show/prose.h"

namespace nqueens {

QList<Bar> Statistics::savings(const Extent &extent) const
{
    const Step &furthest = extent.furthest;
    const double backtracking =
        furthest.isLast() ? static_cast<double>(furthest.counters.placed + 1) : extent.nodes;
    const auto bar = [&](const QString &name, double nodes, const QString &value) {
        return Bar{name, value, std::log(nodes) / std::log(std::max(2.0, m_unpruned.everything))};
    };
    const QString permutations = formatMagnitude(m_unpruned.permutations);
    return {
        bar(tr("Trying everything"), m_unpruned.everything, formatMagnitude(m_unpruned.everything)),
        bar(tr("Permutations"), m_unpruned.permutations,
            m_unpruned.isExact ? permutations : tr("at most %1").arg(permutations)),
        bar(tr("Backtracking"), backtracking,
            furthest.isLast() ? formatMagnitude(backtracking)
                              : tr("about %1").arg(formatScientific(backtracking)))};
}

QList<Bar> Statistics::depths(const Search &search, const Step &step, Convention convention) const
{
    const Step furthest = search.extent().furthest;
    const Tally &soFar = step.placedInRow;
    const auto most = static_cast<double>(
        std::max<Count>(1, std::ranges::max(furthest.isLast() ? furthest.placedInRow : soFar)));
    const SquareNames names(m_puzzle.size(), convention);
    const bool picksRows = search.method().picksRows();
    QList<Bar> bars;
    for (int row = 0; row < m_puzzle.size(); ++row) {
        const Count total = furthest.isLast() ? furthest.placedInRow[row] : 0;
        const QString count = formatCount(soFar[row]);
        bars << Bar{picksRows ? tr("depth %1").arg(row + 1) : names.rowName(row),
                    furthest.isLast() ? tr("%1 of %2").arg(count, formatCount(total)) : count,
                    static_cast<double>(soFar[row]) / most, static_cast<double>(total) / most,
                    furthest.isLast() ? tr("%1 of %2").arg(formatCount(total), formatCount(total))
                                      : count};
    }
    return bars;
}

Figure Statistics::figure(const Search &search, const Step &step, const Scene &scene) const
{
    const std::array charts{std::pair(titleOfSavings(), savings(search.extent())),
                            std::pair(titleOfDepths(), depths(search, step, scene.convention))};
    const auto paint = [charts, &theme = *scene.theme](QPainter &painter, const QRectF &area,
                                                       double) {
        constexpr double heading = 30;
        const auto lines = static_cast<double>(charts[0].second.size() + charts[1].second.size());
        const double line = std::min(26.0, (area.height() - 2 * heading) / lines);
        QRectF room = area;
        for (const auto &[title, bars] : charts) {
            painter.setPen(theme.text);
            drawFittedText(painter, {room.topLeft(), QSizeF(room.width(), heading - 3)}, title,
                           sizedFont(14, QFont::DemiBold), Qt::AlignLeft | Qt::AlignBottom);
            const QRectF chart(room.left(), room.top() + heading, room.width(),
                               line * static_cast<double>(bars.size()));
            painter.setFont(sizedFont(std::min(14.0, 0.8 * line)));
            paintBars(painter, chart, theme, bars);
            room.setTop(chart.bottom());
        }
    };
    return {tr("Statistics"), paint, {400, 60 + 17.5 * (m_puzzle.size() + 3)}};
}

} // namespace nqueens
