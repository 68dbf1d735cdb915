#include "features/repair/runsdocument.h"

#include "core/language.h"
#include "core/numbers.h"
#include "core/text.h"
#include "features/repair/histogram.h"
#include "features/repair/repairnarrator.h"
#include "output/request.h"

namespace nqueens {

local::Setup setupOfRuns(local::Setup setup)
{
    setup.ownStart.clear();
    setup.ownMoves.clear();
    return setup;
}

QString titleOfRuns(const local::Setup &setup)
{
    return plural(Text::tr,
                  setup.startOrDefault() == local::Start::Greedy
                      ? QT_TRANSLATE_N_NOOP("Text", "%# greedy {start|starts}")
                      : QT_TRANSLATE_N_NOOP("Text", "%# random {start|starts}"),
                  runsOfHistogram);
}

Figure histogramFigure(const local::Setup &setup, const local::Trials &trials, const Theme &theme)
{
    return {Text::tr("%1: %2").arg(RepairNarrator::methodName(setup.method), titleOfRuns(setup)),
            [trials, &theme](QPainter &painter, const QRectF &area, double) {
                paintHistogram(painter, area, theme, trials);
            }};
}

QString RunsDocument::fileName(const ExportRequest &, bool) const
{
    return Text::tr("%1-queens-runs").arg(m_setup.size);
}

Pages RunsDocument::layOut(const ExportRequest &request, const Task &) const
{
    constexpr QRectF page(0, 0, 842, 520);
    const Theme &theme = *request.scene.theme;
    const Figure figure = histogramFigure(m_setup, m_trials, theme);
    return {figure.title, page.size(), theme.surface, 1, [=, &theme](QPainter &painter, int) {
                paintFramed(painter, page.adjusted(20, 20, -20, -20), theme, figure);
            }};
}

} // namespace nqueens
