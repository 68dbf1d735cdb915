#include "backtracking/code/codepainter.h"

#include "core/text.h"
#include "features/repair/repairlisting.h"
#include "local/moment.h"
#include "show/boardlayout.h"

namespace nqueens {
namespace {

enum TokenGroup : std::uint8_t { Comment = 1, Keyword, Literal };

// The figure is laid out at this size, and then scaled.
constexpr int typeSize = 14;
constexpr double lineHeight = 20;
constexpr double codePadding = 7;
constexpr double largestScale = 1.4;
constexpr int mostLinesShownWhole = 24;
constexpr int longestLineShown = 72;

void drawBox(QPainter &painter, const QRectF &box, const QColor &fill, const QPen &outline)
{
    painter.setPen(outline);
    painter.setBrush(fill);
    painter.drawRoundedRect(box, 4, 4);
}

// Of a long program, the part that does the search: from the first line to before the second.
std::pair<int, int> linesToShow(const Listing &listing)
{
    const auto count = static_cast<int>(listing.lines.size());
    if (count <= mostLinesShownWhole)
        return {0, count};
    const auto [first, last] = std::ranges::minmax(listing.lineOf.values());
    return {std::max(0, first - 3), std::min(count, last + 3)};
}

QString caveatFor(const Scene &scene)
{
    if (!scene.puzzle.isEmpty())
        return Text::tr(
            "This code is for an empty board: it leaves out given queens and blocked squares.");
    return {};
}

void paintMark(QPainter &painter, const QRectF &band, const Theme &theme, Event event)
{
    if (event == Event::Reject || event == Event::Backtrack)
        drawBox(painter, band, theme.attackSoft, theme.attack);
    else if (event == Event::Solution)
        drawBox(painter, band, theme.solutionSoft, theme.solution);
    else
        drawBox(painter, band, theme.accentSoft, theme.accent);
}

void paintState(QPainter &painter, const QRectF &area, const Theme &theme, Form form,
                QList<StateLine> lines)
{
    constexpr double pitch = lineHeight + 6;
    QRectF box(area.topLeft(), QSizeF(area.width(), pitch - 3));
    painter.setPen(theme.mutedText);
    drawFittedText(painter, box,
                   form == Form::Recursive ? Text::tr("Call stack") : Text::tr("Cursor and array"),
                   sizedFont(typeSize, QFont::DemiBold), Qt::AlignLeft | Qt::AlignVCenter);
    if (const qsizetype fitting = std::max(2, static_cast<int>(area.height() / pitch) - 1);
        lines.size() > fitting) {
        lines[fitting - 1] = {Text::tr("and %1 more").arg(lines.size() - fitting + 1)};
        lines.resize(fitting);
    }
    for (const StateLine &line : std::as_const(lines)) {
        box.translate(0, pitch);
        if (line.role == StateLine::Role::Waiting)
            drawBox(painter, box, theme.page, Qt::NoPen);
        else
            paintMark(painter, box, theme,
                      line.role == StateLine::Role::Returning ? Event::Backtrack : Event::Place);
        painter.setPen(theme.text);
        drawFittedText(painter, box.adjusted(codePadding, 0, -codePadding / 2, 0),
                       line.role == StateLine::Role::Returning
                           ? Text::tr("%1  returns").arg(line.text)
                           : line.text,
                       sizedCodeFont(typeSize), Qt::AlignLeft | Qt::AlignVCenter);
    }
}

} // namespace

CodePainter::CodePainter(const CodeLanguage &language)
    : m_tokens(QString(R"((%1.*)|\b(%2)\b|(\b\d+\b|"[^"]*"))")
                   .arg(QRegularExpression::escape(language.commentMark()),
                        language.keywords().join('|')),
               QRegularExpression::UseUnicodePropertiesOption)
{}

void CodePainter::paintLine(QPainter &painter, QPointF baseline, const QString &line,
                            const QFont &font, const Theme &theme) const
{
    const QFontMetricsF metrics(font);
    qsizetype done = 0;
    const auto drawUpTo = [&](qsizetype end, const QColor &ink) {
        const QString part = line.mid(done, end - done);
        painter.setPen(ink);
        painter.drawText(baseline, part);
        baseline.rx() += metrics.horizontalAdvance(part);
        done = end;
    };
    painter.setFont(font);
    for (const QRegularExpressionMatch &token : m_tokens.globalMatch(line)) {
        drawUpTo(token.capturedStart(), theme.text);
        const int group = token.lastCapturedIndex();
        drawUpTo(token.capturedEnd(), group == Comment   ? theme.mutedText
                                      : group == Keyword ? theme.accent
                                                         : theme.solution);
    }
    drawUpTo(line.size(), theme.text);
}

QFont sizedCodeFont(int pixels)
{
    QFont font = sizedFont(pixels);
    font.setFamilies({"DejaVu Sans Mono", "Consolas", "Menlo", "monospace"});
    font.setStyleHint(QFont::Monospace, font.styleStrategy());
    return font;
}

void paintCodeFigure(QPainter &painter, const QRectF &area, const Scene &scene,
                     const CodeLanguage &language, Form form, const Position &position)
{
    const Theme &theme = *scene.theme;
    const int size = scene.puzzle.size();
    Listing listing = position.repair
                          ? repairListing(language.id(), position.repair->setup(), scene.convention)
                          : language.listing(form, size, scene.convention, position.method);
    if (listing.lines.isEmpty()) {
        painter.setPen(theme.mutedText);
        painter.setFont(sizedFont(area.width() / 24));
        painter.drawText(area, static_cast<int>(Qt::AlignCenter) | Qt::TextWordWrap,
                         language.whyNone(position.method));
        return;
    }
    listing.lines.replaceInStrings("\t", "    ");
    // A start of the user's own may list thousands of queens.
    for (QString &line : listing.lines) {
        if (position.repair && line.size() > longestLineShown)
            line = line.left(longestLineShown) + u'…';
    }
    const auto [first, end] = linesToShow(listing);
    const QFont font = sizedCodeFont(typeSize);
    const QFontMetricsF metrics(font);
    double codeWidth = 0;
    for (int line = first; line < end; ++line)
        codeWidth =
            std::max(codeWidth, metrics.horizontalAdvance(listing.lines[line]) + 2 * codePadding);
    const double stateWidth = position.repair ? 0 : 20 * metrics.horizontalAdvance('0');
    const QString caveat = caveatFor(scene);
    const double caveatHeight = caveat.isEmpty() ? 0 : 1.5 * lineHeight;
    const QSizeF needed(codeWidth + 2 * codePadding + stateWidth,
                        (end - first) * lineHeight + caveatHeight);
    const double scale =
        std::min({largestScale, area.width() / needed.width(), area.height() / needed.height()});

    painter.save();
    painter.translate(area.center());
    painter.scale(scale, scale);
    painter.translate(-needed.width() / 2, -needed.height() / 2);
    const CodePainter code(language);
    QRectF band(0, 0, codeWidth, lineHeight);
    for (int line = first; line < end; ++line, band.translate(0, lineHeight)) {
        if (line == listing.lineOf.value(position.event))
            paintMark(painter, band, theme, position.event);
        else if (line == listing.resumeLine && position.returnsTo)
            drawBox(painter, band, Qt::transparent, QPen(theme.accent, 1.2, Qt::DashLine));
        code.paintLine(painter, band.topLeft() + QPointF(codePadding, lineHeight * 0.74),
                       listing.lines[line], font, theme);
    }
    if (!position.repair)
        paintState(painter, {needed.width() - stateWidth, 0, stateWidth, band.top()}, theme, form,
                   programState(listing, form, position, size, scene.convention.base()));
    if (caveatHeight > 0) {
        painter.setPen(theme.mutedText);
        drawFittedText(painter, {0, band.top(), needed.width(), caveatHeight}, caveat,
                       sizedFont(typeSize));
    }
    painter.restore();
}

} // namespace nqueens
