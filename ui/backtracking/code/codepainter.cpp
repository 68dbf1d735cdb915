#include "backtracking/code/codepainter.h"

#include "core/text.h"
#include "show/prose.h"

namespace nqueens {
namespace {

enum TokenGroup : std::uint8_t { Comment = 1, Keyword, Literal };

// The figure is laid out at this size, and then scaled.
constexpr int typeSize = Figure::typeSize;
constexpr double lineHeight = 19;
constexpr double codePadding = 7;
constexpr double largestScale = 1.4;
constexpr int mostLinesShownWhole = 16;
constexpr qsizetype mostColumns = 62;

// Of a long program, the part that does the search: from the first line to before the second.
std::pair<int, int> linesToShow(const Listing &listing)
{
    const auto count = static_cast<int>(listing.lines.size());
    if (count <= mostLinesShownWhole)
        return {0, count};
    auto [first, last] = std::ranges::minmax(listing.lineOf.values());
    for (int more = 0; more < 3 && first > 0 && !listing.lines[first - 1].trimmed().isEmpty();
         ++more)
        --first;
    return {first, std::min(count, last + 3)};
}

QString nameOfState(Form form)
{
    return form == Form::Recursive ? Text::tr("Call stack") : Text::tr("Cursor and array");
}

// The lines to show, with the long ones broken, and the room that they need.
struct SetCode
{
    struct Row
    {
        int line = 0;
        QString text;
    };

    explicit SetCode(const CodeAtStep &code)
    {
        const auto [first, end] = linesToShow(code.listing);
        const QFontMetricsF metrics(sizedCodeFont(typeSize));
        for (int line = first; line < end; ++line) {
            for (const QString &piece :
                 brokenLine(QString(code.listing.lines[line]).replace('\t', "    "), mostColumns)) {
                rows << Row{line, piece};
                codeWidth = std::max(codeWidth, metrics.horizontalAdvance(piece) + 2 * codePadding);
            }
        }
        stateWidth = code.state.isEmpty() ? 0 : 20 * metrics.horizontalAdvance('0');
        size = {codeWidth + codePadding + stateWidth,
                (static_cast<double>(rows.size()) + (code.remark.isEmpty() ? 0 : 1.5))
                    * lineHeight};
    }

    QList<Row> rows;
    double codeWidth = 0;
    double stateWidth = 0;
    QSizeF size;
};

void paintCode(QPainter &painter, const QRectF &area, const Theme &theme, const CodeAtStep &code)
{
    const SetCode set(code);
    const QFont font = sizedCodeFont(typeSize);
    const double scale = std::min(
        {largestScale, area.width() / set.size.width(), area.height() / set.size.height()});
    painter.save();
    painter.translate(area.center());
    painter.scale(scale, scale);
    painter.translate(-set.size.width() / 2, -set.size.height() / 2);
    const CodePainter lines(*code.language);
    QRectF band(0, 0, set.codeWidth, lineHeight);
    for (const auto &[line, text] : set.rows) {
        if (line == code.listing.lineOf.value(code.event))
            paintLineMark(painter, band, theme, code.event);
        else if (line == code.listing.resumeLine && code.resumes)
            drawRoundedBox(painter, band, Qt::transparent, theme.accent, 1.5, 4);
        lines.paintLine(painter, band.topLeft() + QPointF(codePadding, lineHeight * 0.74), text,
                        font, theme);
        band.translate(0, lineHeight);
    }
    if (!code.state.isEmpty())
        paintProgramState(painter,
                          {set.size.width() - set.stateWidth, 0, set.stateWidth, band.top()}, theme,
                          font, code.form, code.state, static_cast<int>(band.top() / 26));
    painter.setPen(theme.mutedText);
    if (!code.remark.isEmpty())
        drawFittedText(painter, {band.topLeft(), QPointF(set.size.width(), set.size.height())},
                       code.remark, sizedFont(typeSize));
    painter.restore();
}

} // namespace

QStringList brokenLine(QString line, qsizetype columns)
{
    const qsizetype indent =
        std::min(line.size() - QStringView(line).trimmed().size() + 4, columns / 2);
    QStringList pieces;
    while (line.size() > columns) {
        const qsizetype space = line.lastIndexOf(' ', columns);
        const qsizetype end = space > indent ? space : columns;
        pieces << line.left(end);
        line = QString(indent, ' ') + line.mid(end).trimmed();
    }
    return pieces << line;
}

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
    drawFittedText(painter, {area.topLeft(), QSizeF(area.width(), titleHeight)}, nameOfState(form),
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

Figure codeFigure(const QString &title, const Theme &theme, const CodeAtStep &code)
{
    if (code.listing.lines.isEmpty())
        return {title, [&theme, why = code.remark](QPainter &painter, const QRectF &area, double) {
                    painter.setPen(theme.mutedText);
                    painter.setFont(sizedFont(area.width() / 24));
                    painter.drawText(area, static_cast<int>(Qt::AlignCenter) | Qt::TextWordWrap,
                                     why);
                }};
    Figure::Code text{code.listing.lines, code.listing.lineOf.value(code.event)};
    if (!code.state.isEmpty())
        text.state << nameOfState(code.form);
    for (const StateLine &line : code.state)
        text.state << line.text.simplified();
    return {.title = title,
            .paint = [&theme, code](QPainter &painter, const QRectF &area,
                                    double) { paintCode(painter, area, theme, code); },
            .size = SetCode(code).size,
            .code = text};
}

} // namespace nqueens
