#include "features/repair/histogram.h"

#include "core/language.h"
#include "core/numbers.h"
#include "features/repair/repairnarrator.h"

#include "core/text.h"
#include "show/axes.h"
#include "show/prose.h"
#include <cmath>

namespace nqueens {
namespace {

constexpr Count mostBars = 30;

// The solved and the unsolved runs share their bars.
struct Bins
{
    explicit Bins(const local::Trials &trials)
    {
        Count last = 0;
        first = unlimited;
        for (const local::Histogram *each : {&trials.solved, &trials.unsolved}) {
            if (!each->runsBySteps.empty()) {
                first = std::min(first, each->runsBySteps.begin()->first);
                last = std::max(last, each->runsBySteps.rbegin()->first);
            }
        }
        first = first > last / 2 && first < last ? first : 0;
        for (Count power = 1; (last - first) / width >= mostBars; power *= 10) {
            for (const Count factor : {5, 2, 1})
                width = factor == 5 || (last - first) / (factor * power) < mostBars ? factor * power
                                                                                    : width;
        }
        first -= first % width;
        count = (last - first) / width + 1;
    }

    std::vector<Count> fill(const local::Histogram &histogram) const
    {
        std::vector<Count> runs(count);
        for (const auto &[steps, each] : histogram.runsBySteps)
            runs[(steps - first) / width] += each;
        return runs;
    }

    Count first = 0;
    Count width = 1;
    Count count = 1;
};

// Empty if no run is unsolved and those are asked for.
QString captionOf(const local::Trials &trials, bool isSolved)
{
    const local::Histogram &histogram = isSolved ? trials.solved : trials.unsolved;
    const std::optional<double> mean = histogram.meanSteps();
    if (!mean)
        return isSolved ? Text::tr("None solved, which proves nothing") : QString();
    const double share = static_cast<double>(histogram.runs())
                         / static_cast<double>(trials.solved.runs() + trials.unsolved.runs());
    //: %1 is a percentage of the runs, and %2 a number with one decimal.
    const QString solved = Text::tr("%1 solved, in %2 steps on average");
    //: %1 is a percentage of the runs, and %2 a number with one decimal.
    const QString unsolved = Text::tr("%1 unsolved, after %2 steps on average");
    return (isSolved ? solved : unsolved)
        .arg(RepairNarrator::percent(share), localeOfLanguage().toString(*mean, 'f', 1));
}

// Solved runs are solid and unsolved ones hollow, so that colour is not all that tells them apart.
void paintRuns(QPainter &painter, const QRectF &bar, const Theme &theme, bool isSolved)
{
    painter.setPen(QPen(isSolved ? theme.solution : theme.attack, 1));
    painter.setBrush(isSolved ? theme.solution : theme.attackSoft);
    painter.drawRect(bar.toRect());
}

void paintStepTicks(QPainter &painter, const Axes &axes, const Bins &bins)
{
    const double widest = QFontMetricsF(painter.font())
                              .horizontalAdvance(formatCount(bins.first + bins.count * bins.width))
                          + 12;
    const auto stride = static_cast<Count>(std::ceil(widest / (axes.xOf(1) - axes.xOf(0))));
    for (Count at = 0; at < bins.count; at += stride) {
        // A bar of several steps begins at its label.
        const double along = static_cast<double>(at) + (bins.width == 1 ? 0.5 : 0);
        const double x = axes.xOf(along);
        if (x + widest / 2 - 12 > axes.plot.right())
            return;
        painter.drawLine(QLineF(x, axes.plot.bottom(), x, axes.plot.bottom() + 3));
        axes.paintLabelAt(painter, along, formatCount(bins.first + at * bins.width));
    }
}

// Returns what the axes leave of the area.
QRectF paintAxes(QPainter &painter, const QRectF &area, const Theme &theme, const Bins &bins,
                 Count most)
{
    //: The title of an axis: how many runs took so many steps.
    const QString runs = Text::tr("Runs");
    const QFontMetricsF metrics(painter.font());
    const double line = metrics.height();
    const double left =
        std::max(metrics.horizontalAdvance(runs), metrics.horizontalAdvance(formatCount(most)));
    const QRectF plot = area.adjusted(left + 6, line / 2, -6, -2 * line);
    const QRectF labels(area.left(), area.top(), left, plot.height() + line);
    painter.setPen(theme.border);
    painter.drawLine(QLineF(plot.topLeft(), plot.topRight()));
    painter.setPen(theme.mutedText);
    painter.drawLine(QLineF(plot.bottomLeft(), plot.bottomRight()));
    const Axes axes{plot, 0, static_cast<double>(bins.count), most};
    axes.paintValues(painter, labels, runs);
    paintStepTicks(painter, axes, bins);
    //: The title of an axis.
    const QString steps = Text::tr("Steps taken");
    painter.drawText(plot.adjusted(0, 0, 0, 2 * line), Qt::AlignHCenter | Qt::AlignBottom, steps);
    return plot;
}

} // namespace

QString describeTrials(const local::Trials &trials)
{
    return (captionOf(trials, true) + '\n' + captionOf(trials, false)).trimmed();
}

void paintHistogram(QPainter &painter, const QRectF &area, const Theme &theme,
                    const local::Trials &trials)
{
    const double line = std::clamp(area.height() / 10, 17.0, 40.0);
    QRectF room = area;
    // One size for both captions: that at which the longer one fits.
    const double captionWidth = room.width() - line - 6;
    const QFontMetricsF metrics(sizedFont(line * 0.78, QFont::DemiBold));
    const double widest =
        std::max({captionWidth, metrics.horizontalAdvance(captionOf(trials, true)),
                  metrics.horizontalAdvance(captionOf(trials, false))});
    const QFont font = sizedFont(std::floor(line * 0.78 * captionWidth / widest), QFont::DemiBold);
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const bool isSolved : {true, false}) {
        const QString caption = captionOf(trials, isSolved);
        if (caption.isEmpty())
            continue;
        paintRuns(painter, {room.left(), room.top() + line * 0.2, line * 0.6, line * 0.6}, theme,
                  isSolved);
        painter.setPen(theme.text);
        drawFittedText(painter, {room.left() + line, room.top(), captionWidth, line}, caption, font,
                       Qt::AlignLeft | Qt::AlignVCenter);
        room.setTop(room.top() + line);
    }

    const Bins bins(trials);
    const std::vector<Count> solved = bins.fill(trials.solved);
    const std::vector<Count> unsolved = bins.fill(trials.unsolved);
    Count most = 1;
    for (Count at = 0; at < bins.count; ++at)
        most = std::max(most, solved[at] + unsolved[at]);
    painter.setFont(sizedFont(std::max(11.0, line * 0.5)));
    const QRectF plot = paintAxes(painter, room, theme, bins, most);
    const double width = plot.width() / static_cast<double>(bins.count);
    for (Count at = 0; at < bins.count; ++at) {
        double top = plot.bottom();
        for (const bool isSolved : {true, false}) {
            const auto runs = static_cast<double>(isSolved ? solved[at] : unsolved[at]);
            if (runs == 0)
                continue;
            const double height = std::max(1.0, plot.height() * runs / static_cast<double>(most));
            top -= height;
            paintRuns(
                painter,
                {plot.left() + (static_cast<double>(at) + 0.12) * width, top, width * 0.76, height},
                theme, isSolved);
        }
    }
}

} // namespace nqueens
