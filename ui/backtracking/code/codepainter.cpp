#include "backtracking/code/codepainter.h"

#include "core/text.h"
#include "show/prose.h"

namespace nqueens {
namespace {

enum TokenGroup : std::uint8_t { Comment = 1, Keyword, Literal };

// The figure is laid out at this size, and then scaled.
constexpr int typeSize = 14;
constexpr double lineHeight = 20;
constexpr double codePadding = 7;
constexpr double largestScale = 1.4;
constexpr int mostLinesShownWhole = 24;

// Of a long program, the part that does the search: from the first line to before the second.
std::pair<int, int> linesToShow(const Listing &listing)
{
    const auto count = static_cast<int>(listing.lines.size());
    if (count <= mostLinesShownWhole)
        return {0, count};
    const auto [first, last] = std::ranges::minmax(listing.lineOf.values());
    return {std::max(0, first - 3), std::min(count, last + 3)};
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

void paintLineMark(QPainter &painter, const QRectF &band, const Theme &theme, Event event)
{
    if (event == Event::Reject || event == Event::Backtrack)
        drawRoundedBox(painter, band, theme.attackSoft, theme.attack, 1, 4);
    else if (event == Event::Solution)
        drawRoundedBox(painter, band, theme.solutionSoft, theme.solution, 1, 4);
    else
        drawRoundedBox(painter, band, theme.accentSoft, theme.accent, 1, 4);
}

void paintProgramState(QPainter &painter, const QRectF &area, const Theme &theme, QFont font,
                       Form form, QList<StateLine> lines, int most)
{
    const double titleHeight = std::max(20, QFontMetrics(painter.font()).height() + 3);
    painter.setPen(theme.mutedText);
    drawFittedText(painter, {area.topLeft(), QSizeF(area.width(), titleHeight)},
                   form == Form::Recursive ? Text::tr("Call stack") : Text::tr("Cursor and array"),
                   sizedFont(titleHeight * 0.65, QFont::DemiBold), Qt::AlignLeft | Qt::AlignTop);

    const double room = area.height() - titleHeight;
    const int columns = std::clamp(static_cast<int>(area.width() / (11 * font.pixelSize())), 1, 3);
    const int rowsWanted = (most + columns) / columns;
    const double height =
        std::floor(std::clamp(room / rowsWanted, 18.0, 2.0 * QFontMetrics(font).height()));
    const int rows = std::max(1, static_cast<int>(room / height));
    if (const int fitting = rows * columns; lines.size() > fitting) {
        if (fitting > 1)
            lines[fitting - 1] = {Text::tr("and %1 more").arg(lines.size() - fitting + 1)};
        lines.resize(fitting);
    }

    font.setPixelSize(qRound(std::min<double>(font.pixelSize(), height * 0.68)));
    const double width = std::min(area.width() / columns, 16.0 * font.pixelSize());
    for (StateLine &line : lines) {
        if (line.role == StateLine::Role::Returning)
            //: %1 is a call on the stack, such as solve(3).
            line.text = Text::tr("%1  returns").arg(line.text);
        // One size for all. A hinted font's width is not in proportion to its size.
        while (font.pixelSize() > 6
               && QFontMetricsF(font).horizontalAdvance(line.text) > width - 14)
            font.setPixelSize(font.pixelSize() - 1);
    }
    painter.setFont(font);
    for (int at = 0; at < lines.size(); ++at) {
        const StateLine &line = lines.at(at);
        const auto [column, row] = std::div(at, rows);
        const QRectF box(area.left() + column * width, area.top() + titleHeight + row * height,
                         width - 4, height - 2);
        const bool isActive = line.role == StateLine::Role::Active;
        const bool isReturning = line.role == StateLine::Role::Returning;
        drawRoundedBox(painter, box,
                       isActive      ? theme.accentSoft
                       : isReturning ? theme.attackSoft
                                     : theme.page,
                       isActive      ? theme.accent
                       : isReturning ? theme.attack
                                     : theme.page,
                       1, 4);
        painter.setPen(theme.text);
        painter.drawText(box.adjusted(6, 0, 0, 0), Qt::AlignLeft | Qt::AlignVCenter, line.text);
    }
}

void paintCodeFigure(QPainter &painter, const QRectF &area, const Theme &theme,
                     const CodeAtStep &code)
{
    Listing listing = code.listing;
    if (listing.lines.isEmpty()) {
        painter.setPen(theme.mutedText);
        painter.setFont(sizedFont(area.width() / 24));
        painter.drawText(area, static_cast<int>(Qt::AlignCenter) | Qt::TextWordWrap, code.remark);
        return;
    }
    listing.lines.replaceInStrings("\t", "    ");
    const auto [first, end] = linesToShow(listing);
    const QFont font = sizedCodeFont(typeSize);
    const QFontMetricsF metrics(font);
    double codeWidth = 0;
    for (int line = first; line < end; ++line)
        codeWidth =
            std::max(codeWidth, metrics.horizontalAdvance(listing.lines[line]) + 2 * codePadding);
    const double stateWidth = code.state.isEmpty() ? 0 : 20 * metrics.horizontalAdvance('0');
    const QString &caveat = code.remark;
    const double caveatHeight = caveat.isEmpty() ? 0 : 1.5 * lineHeight;
    const QSizeF needed(codeWidth + 2 * codePadding + stateWidth,
                        (end - first) * lineHeight + caveatHeight);
    const double scale =
        std::min({largestScale, area.width() / needed.width(), area.height() / needed.height()});

    painter.save();
    painter.translate(area.center());
    painter.scale(scale, scale);
    painter.translate(-needed.width() / 2, -needed.height() / 2);
    const CodePainter lines(*code.language);
    QRectF band(0, 0, codeWidth, lineHeight);
    for (int line = first; line < end; ++line, band.translate(0, lineHeight)) {
        if (line == listing.lineOf.value(code.event))
            paintLineMark(painter, band, theme, code.event);
        else if (line == listing.resumeLine && code.resumes)
            drawRoundedBox(painter, band, Qt::transparent, theme.accent, 1.5, 4);
        lines.paintLine(painter, band.topLeft() + QPointF(codePadding, lineHeight * 0.74),
                        listing.lines[line], font, theme);
    }
    if (!code.state.isEmpty())
        paintProgramState(painter, {needed.width() - stateWidth, 0, stateWidth, band.top()}, theme,
                          font, code.form, code.state, static_cast<int>(band.top() / 26));
    if (caveatHeight > 0) {
        painter.setPen(theme.mutedText);
        drawFittedText(painter, {0, band.top(), needed.width(), caveatHeight}, caveat,
                       sizedFont(typeSize));
    }
    painter.restore();
}

} // namespace nqueens
