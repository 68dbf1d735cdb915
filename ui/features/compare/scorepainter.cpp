#include "features/compare/scorepainter.h"

#include "core/numbers.h"
#include "features/compare/racepainter.h"

#include "core/text.h"
#include "show/axes.h"
#include "show/prose.h"
#include <cmath>

namespace nqueens {
namespace {

constexpr Qt::Alignment onTheLeft = Qt::AlignLeft | Qt::AlignVCenter;
constexpr Qt::Alignment onTheRight = Qt::AlignRight | Qt::AlignVCenter;

bool isAnyStopped(const Scores &scores)
{
    return std::ranges::any_of(scores.toEnd, [](const std::optional<Effort> &effort) {
        return effort && effort->isStopped;
    });
}

QPolygonF lineOf(const Growth::Curve &curve, const Axes &axes)
{
    QPolygonF line;
    for (const Count placed : curve.placed)
        line << axes.pointAt(axes.first + static_cast<double>(line.size()), placed);
    return line;
}

void paintScales(QPainter &painter, const Axes &axes, const Theme &theme, double text,
                 int markedSize)
{
    const QRectF &area = axes.plot;
    const int decades = qRound(std::log10(static_cast<double>(axes.most)));
    const int sizes = qRound(axes.last - axes.first) + 1;
    const int stride = area.height() / decades < 1.2 * text ? 2 : 1;
    for (int decade = 0; decade <= decades; decade += stride) {
        const double value = std::pow(10, decade);
        const double y = axes.yOf(value);
        painter.setPen(QPen(theme.border, text / 14));
        painter.drawLine(QLineF(area.left(), y, area.right(), y));
        painter.setPen(theme.mutedText);
        drawFittedText(painter, {area.left() - 6.5 * text, y - text, 6 * text, 2 * text},
                       formatCount(static_cast<Count>(std::llround(value))), sizedFont(text),
                       onTheRight);
    }
    for (int size = Growth::firstSize; size < Growth::firstSize + sizes; ++size) {
        const double x = axes.xOf(size);
        painter.setPen(QPen(theme.mutedText, text / 14, Qt::DashLine));
        // The marked size's line stops short of the chart's key.
        if (size == markedSize)
            painter.drawLine(QLineF(x, area.top() + 1.5 * text, x, area.bottom()));
        painter.setFont(sizedFont(text));
        if (size % (sizes > 12 ? 4 : 1) == 0)
            axes.paintLabelAt(painter, size, QString::number(size));
    }
}

} // namespace

void paintScores(QPainter &painter, const QRectF &area, const Theme &theme, const Scores &scores,
                 const Rivals &rivals)
{
    const QList<QStringList> table = scores.table();
    const bool hasNote = !scores.hidesEnd && isAnyStopped(scores);
    const double height = area.height() / static_cast<double>(table.size() + (hasNote ? 1 : 0));
    const double text = std::min(height * 0.66, area.width() / 36);
    const double first = std::min(area.width() * 0.4, 15.5 * text);
    const double width = (area.width() - first) / 3;
    // The headings share the size at which the longest fits.
    double widest = width - text / 2;
    for (const QString &heading : table.first().mid(1))
        widest = std::max(widest, QFontMetricsF(sizedFont(text)).horizontalAdvance(heading));
    const double headingText = std::floor(std::round(text) * (width - text / 2) / widest);
    QRectF line(area.topLeft(), QSizeF(area.width(), height));
    for (qsizetype row = 0; row < table.size(); ++row, line.translate(0, height)) {
        bool isRival = false;
        for (int side = 0; row > 0 && side < 2; ++side) {
            if (rivals[side] == namedMethods[row - 1].method && !std::exchange(isRival, true))
                paintSideMark(painter, theme, side, {line.left() + 0.45 * text, line.center().y()},
                              0.28 * text);
        }
        const QFont font =
            sizedFont(row == 0 ? headingText : text, isRival ? QFont::Bold : QFont::Normal);
        painter.setPen(row == 0 ? theme.mutedText : theme.text);
        drawFittedText(painter, {line.left() + 1.3 * text, line.top(), first - 1.3 * text, height},
                       table[row].first(), font, onTheLeft);
        for (int column = 1; column < table[row].size(); ++column)
            drawFittedText(painter,
                           {line.left() + first + (column - 1) * width + text / 2, line.top(),
                            width - text / 2, height},
                           table[row][column], font, onTheRight);
        painter.setPen(QPen(theme.border, text / 14));
        if (row == 0)
            painter.drawLine(line.bottomLeft(), line.bottomRight());
    }
    painter.setPen(theme.mutedText);
    if (hasNote)
        drawFittedText(painter, line,
                       Text::tr("A search is stopped after %1 queens placed.")
                           .arg(formatCount(Scores::budget)),
                       sizedFont(text * 0.9), onTheRight);
}

QString titleOf(const Growth &growth)
{
    return growth.until == Until::End
               ? Text::tr("Queens placed in all, by size of the empty board")
               : Text::tr("Queens placed to the first solution, by size of the empty board");
}

void paintGrowth(QPainter &painter, const QRectF &area, const Theme &theme, const Growth &growth,
                 int size, bool isRevealed)
{
    const double text = std::min(area.height() / 12, area.width() / 32);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme.mutedText);
    drawFittedText(painter, {area.topLeft(), QSizeF(area.width(), 1.7 * text)}, titleOf(growth),
                   sizedFont(1.1 * text), onTheLeft);
    if (growth.curves.empty() || !isRevealed) {
        drawFittedText(painter, area,
                       isRevealed ? Text::tr("Measuring…")
                                  : Text::tr("The results appear as the race finds them."),
                       sizedFont(1.1 * text));
        return;
    }

    Count most = 10;
    for (const Growth::Curve &curve : growth.curves)
        most = std::max(most, std::ranges::max(curve.placed));
    const Axes axes{
        .plot = area.adjusted(6.5 * text, 2.5 * text, -text, -1.5 * text),
        .first = Growth::firstSize,
        .last = static_cast<double>(Growth::firstSize + growth.curves.front().placed.size() - 1),
        .most = static_cast<Count>(
            std::llround(std::pow(10, std::ceil(std::log10(static_cast<double>(most)))))),
        .isLogarithmic = true};
    paintScales(painter, axes, theme, text, size);
    for (int at = static_cast<int>(growth.curves.size()) - 1; at >= 0; --at) {
        const bool isRival = at < 2;
        const QPolygonF line = lineOf(growth.curves[at], axes);
        painter.setPen(QPen(isRival ? colourOfSide(theme, at) : withOpacity(theme.mutedText, 0.55),
                            text / (isRival ? 7 : 13), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(line);
        for (const QPointF point : isRival ? line : QPolygonF())
            paintSideMark(painter, theme, at, point, text * 0.2);
    }
    const QRectF key(axes.plot.left() + 0.5 * text, axes.plot.top(), axes.plot.width() / 2,
                     1.5 * text);
    painter.setPen(QPen(withOpacity(theme.mutedText, 0.55), text / 13));
    painter.drawLine(QLineF(key.left(), key.center().y(), key.left() + text, key.center().y()));
    painter.setPen(theme.mutedText);
    drawFittedText(painter, key.adjusted(1.4 * text, 0, 0, 0), Text::tr("the other methods"),
                   sizedFont(text * 0.9), onTheLeft);
}

} // namespace nqueens
