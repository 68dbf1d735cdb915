#include "features/repair/runreel.h"

#include "backtracking/code/codepainter.h"
#include "backtracking/panesettings.h"
#include "core/numbers.h"
#include "core/text.h"
#include "features/repair/repairchart.h"
#include "features/repair/repairlisting.h"
#include "features/repair/repairnarrator.h"
#include "features/repair/repairpainter.h"
#include "show/clock.h"
#include "show/prose.h"

#include "features/repair/repairsetting.h"
#include "features/repair/runsdocument.h"
#include <utility>

namespace nqueens {
namespace {

constexpr Count chartedStretches = 160;
constexpr double stepAxisHeight = 22;
constexpr double sideForNumbers = 186;
constexpr qsizetype longestLineShown = 72;

// The method's rule, which says what the board's numbers mean, over the chart of pairs.
void paintRuleAndChart(QPainter &painter, const QRectF &area, const Theme &theme,
                       const local::Recording &run, const PairsCurve &curve,
                       const PairsCurve::Look &look)
{
    const QString rule =
        RepairNarrator::methodRule(run.setup().method, run.setup().size <= maxSize);
    const Prose prose(
        rule,
        sizedFont(sizeThatFits(RichText::plain(rule), {area.width(), area.height() / 3}, 17, 9)),
        area.width());
    painter.setPen(theme.text);
    prose.paint(painter, area.topLeft() + QPointF(0, 4));

    const QRectF chart = area.adjusted(0, prose.height() + 20, 0, -stepAxisHeight);
    painter.setFont(sizedFont(15));
    curve.paint(painter, chart, theme, look);
    const QRectF plot = curve.plotIn(chart, painter.font());
    const QRectF axis(plot.left(), chart.bottom(), plot.width(), stepAxisHeight);
    painter.setPen(theme.mutedText);
    painter.drawText(axis, Qt::AlignLeft | Qt::AlignVCenter, formatCount(0));
    //: The title of a chart's axis.
    painter.drawText(axis, Qt::AlignCenter, Text::tr("Steps"));
    if (look.showsFuture)
        painter.drawText(axis, Qt::AlignRight | Qt::AlignVCenter, formatCount(run.lastNumber()));
}

CodeAtStep codeOf(const local::Setup &setup, const SlideLook &look)
{
    const QString wanted = look.view[setting::listing];
    const QString language =
        repairLanguages().contains(wanted) ? wanted : repairLanguages().first();
    CodeAtStep code{&CodeLanguage::named(language),
                    repairListing(language, setup, look.scene.convention)};
    // A start of the user's own may list thousands of queens.
    for (QString &line : code.listing.lines) {
        if (line.size() > longestLineShown)
            line = line.left(longestLineShown) + u'…';
    }
    if (setup.puzzle)
        code.remark = Text::tr(
            "This code is for an empty board: it leaves out given queens and blocked squares.");
    return code;
}

} // namespace

RunReel::RunReel(std::shared_ptr<const local::Recording> run, bool makesRuns)
    : m_viewer(std::make_shared<local::Viewer>(std::move(run))), m_makesRuns(makesRuns)
{}

Count RunReel::reach(Count place, const Task &)
{
    return std::min(place, m_viewer->recording()->lastNumber());
}

std::vector<Slide> RunReel::slides(Count first, Count count, const SlideLook &look,
                                   const Task &task)
{
    const std::shared_ptr<const local::Recording> run = m_viewer->recording();
    const auto curve = std::make_shared<const PairsCurve>(*run, chartedStretches);
    const Theme &theme = *look.pageTheme;
    const QStringList panes = look.view[setting::panes];
    CodeAtStep code = codeOf(run->setup(), look);
    Scene scene = look.scene;
    scene.puzzle = puzzleOf(run->setup());

    const bool showsScores = !look.view[setting::myMove];
    const bool hasRuns = m_makesRuns && !look.arePanesChosen && look.view[setting::runs];
    if (hasRuns && !m_trials)
        m_trials = local::runTrials(setupOfRuns(run->setup()), runsOfHistogram, task.quiet());
    std::vector<Slide> slides;
    RepairFrame frame;
    for (Count step = first; step <= run->lastNumber() && slides.size() < count; ++step) {
        task.throwIfCancelled();
        frame.before = std::exchange(frame.after, std::make_shared<local::Moment>(m_viewer, step));
        Slide &slide =
            slides.emplace_back(Slide::ofBoard([scene, frame, showsScores](double fraction) {
                return repairPicture(scene, {frame.before, frame.after, fraction},
                                     {frame.after->wholeBoard(), showsScores});
            }));
        code.event = markOf(frame.after->step);
        slide.label = Text::tr("Step %1").arg(formatCount(step));
        slide.board->leastSide = sideForNumbers;
        slide.board->size = {320, 320};
        if (!showsScores)
            slide.sentence.detail.clear();
        slide.kind = static_cast<int>(code.event);
        const auto secondsAt = [&](Speed speed) {
            return dwellSeconds(code.event, speed.rateAt(static_cast<double>(step),
                                                         static_cast<double>(run->lastNumber())));
        };
        slide.seconds = secondsAt(look.speed);
        slide.guidedSeconds = secondsAt(Speed::guided());
        // The page always shows a chart, so a note does too.
        if (hasRuns && m_trials)
            slide.panes.push_back(histogramFigure(run->setup(), *m_trials, theme));
        else if (panes.contains("tree") || !look.arePanesChosen)
            slide.panes.push_back({RepairNarrator::title(run->setup()),
                                   [=, &theme](QPainter &painter, const QRectF &area, double) {
                                       paintRuleAndChart(painter, area, theme, *run, *curve,
                                                         {.now = step, .showsFuture = showsScores});
                                   }});
        if (panes.contains("code") && !hasRuns)
            slide.panes.push_back(codeFigure(code.language->name(), theme, code));
    }
    return slides;
}

} // namespace nqueens
