#include "features/follow/outputpainter.h"

#include "backtracking/code/codepainter.h"
#include "core/text.h"
#include "follow/replay.h"
#include "show/prose.h"
#include <cmath>

namespace nqueens {
namespace {

constexpr std::size_t longestOutputLine = 240;
constexpr int linesOfFigure = 13;
constexpr int longestOutputName = 60;
constexpr int longestFaultyCode = 6000;

} // namespace

MarkedLines MarkedLines::at(const follow::Followed &followed, Count step)
{
    if (step == 0)
        return {};
    const follow::Passage passage = followed.passageAt(step);
    const bool isSolution =
        step < followed.trail.steps.size() && followed.trail.steps[step].event == Event::Solution;
    return {followed.lineAt(step), followed.transcript.lineAt(passage.offset + passage.length),
            !findingsAt(followed, step).empty() ? Event::Reject
            : isSolution                        ? Event::Solution
                                                : Event::Place};
}

int MarkedLines::topFor(int linesInView, int lineCount) const
{
    const int centred = std::min(first, (first + last + 1 - linesInView + 1) / 2);
    return std::max(1, std::min(centred, lineCount + 1 - linesInView));
}

QString shownLine(const follow::Transcript &transcript, int line)
{
    const std::string_view whole = transcript.line(line);
    QString text = QString::fromUtf8(whole.substr(0, longestOutputLine)).replace('\t', "    ");
    std::ranges::replace_if(
        text,
        [](QChar each) { return each.category() == QChar::Other_Control || each.isNonCharacter(); },
        QChar(' '));
    return whole.size() > longestOutputLine ? text + u'…' : text;
}

double outputLineHeight(const QFont &font)
{
    return std::ceil(QFontMetricsF(font).height() * 1.15);
}

void paintOutputLines(QPainter &painter, const QRectF &area, const Theme &theme, const QFont &font,
                      const follow::Transcript &transcript, int top, const MarkedLines &marked)
{
    const QFontMetricsF metrics(font);
    const double height = outputLineHeight(font);
    const int count = transcript.lineCount();
    const int last = std::min(count, top + static_cast<int>(area.height() / height) - 1);
    const auto band = [&](int from, int to) {
        return QRectF(area.left(), area.top() + (from - top) * height, area.width(),
                      (to - from + 1) * height);
    };
    if (marked.last >= top && marked.first <= last)
        paintLineMark(painter, band(std::max(marked.first, top), std::min(marked.last, last)),
                      theme, marked.event);
    const double gutter = metrics.horizontalAdvance(QString::number(count)) + height / 3;
    painter.setFont(font);
    for (int line = top; line <= last; ++line) {
        const QRectF row = band(line, line);
        painter.setPen(theme.mutedText);
        painter.drawText(QRectF(row.topLeft(), QSizeF(gutter, height)),
                         Qt::AlignRight | Qt::AlignVCenter, QString::number(line));
        const QRectF room = row.adjusted(gutter + height * 0.7, 0, -4, 0);
        painter.setPen(theme.text);
        painter.drawText(
            room, Qt::AlignLeft | Qt::AlignVCenter,
            metrics.elidedText(shownLine(transcript, line), Qt::ElideRight, room.width()));
    }
}

QString outputTitle(const KeptOutput &kept)
{
    return kept.name.isEmpty()
               ? Text::tr("The program's output")
               : Text::tr("Output of %1").arg(kept.name.simplified().left(longestOutputName));
}

Figure outputFigure(const QString &title, const Theme &theme, const SharedOutput &followed,
                    Count step)
{
    const MarkedLines marked = MarkedLines::at(*followed, step);
    const int count = followed->transcript.lineCount();
    const int lines = std::clamp(marked.last - marked.first + 1, linesOfFigure, 2 * maxSize + 1);
    const double lineHeight = outputLineHeight(sizedCodeFont(Figure::typeSize));
    return {.title = title,
            .paint =
                [=, &theme](QPainter &painter, const QRectF &area, double) {
                    const QFont font = sizedCodeFont(Figure::typeSize);
                    const auto inView = static_cast<int>(area.height() / lineHeight);
                    paintOutputLines(painter, area, theme, font, followed->transcript,
                                     marked.topFor(inView, count), marked);
                },
            .size = {300, lines * lineHeight + 2}};
}

Figure faultFigure(const Theme &theme, const KeptOutput &kept)
{
    Listing listing{kept.code.left(longestFaultyCode).trimmed().split('\n')};
    listing.lineOf[Event::Reject] =
        std::clamp(kept.faultyLine, 1, static_cast<int>(listing.lines.size())) - 1;
    return codeFigure(kept.name.simplified().left(longestOutputName), theme,
                      {&CodeLanguage::named("python"), listing, Event::Reject});
}

} // namespace nqueens
