#include "features/worksheets/worksheetparts.h"

#include "backtracking/narrator.h"
#include "core/text.h"
#include "show/boardcanvas.h"
#include "show/boardlayout.h"
#include "show/prose.h"

namespace nqueens::worksheet {
namespace {

const Theme &paper()
{
    return Theme::named("print");
}

// Row by row, with a dash for a row that the search has passed over.
QString queensOf(const Narrator &narrator, const Position &position)
{
    QStringList columns;
    for (const Square queen : position.queens) {
        while (columns.size() <= queen.row)
            columns << QString("–");
        columns[queen.row] = narrator.columnLabel(queen.column);
    }
    //: In a table: there is no queen on the board.
    return columns.isEmpty() ? Text::tr("none") : columns.join(' ');
}

QStringList cellsOf(const Narrator &narrator, const Position &position, qsizetype number)
{
    const std::array events{
        QString(),
        //: This and the next four are the events that a student writes into a trace table.
        Text::tr("reject"), Text::tr("place"), Text::tr("solution"), Text::tr("backtrack"),
        Text::tr("remove")};
    const QString where = position.square ? narrator.squareName(*position.square)
                          : position.row  ? narrator.rowName(*position.row)
                                          : QString("–");
    return {QString::number(number), events[static_cast<std::size_t>(position.event)], where,
            queensOf(narrator, position)};
}

} // namespace

Scene sceneOf(const WorksheetRequest &request, const Exercise &exercise)
{
    return {.puzzle = exercise.puzzle,
            .convention = request.convention,
            .theme = &paper(),
            .showsSentence = false};
}

QString nameOf(ExerciseKind kind)
{
    const std::array narrator{Text::tr("Trace the search"), Text::tr("Complete the search tree"),
                              Text::tr("Complete the board"), Text::tr("Strike out the squares")};
    return narrator[static_cast<std::size_t>(kind)];
}

void write(QPainter &painter, const QRectF &area, const QString &text, const QFont &font,
           Qt::Alignment alignment)
{
    painter.setPen(paper().text);
    drawFittedText(painter, area, text, font, alignment | Qt::AlignVCenter);
}

void rule(QPainter &painter, const QLineF &line, double width, Qt::PenStyle style)
{
    painter.setPen(QPen(paper().text, width, style));
    painter.drawLine(line);
}

void addCourseLine(Flow &flow, const WorksheetHeading &heading)
{
    if (heading.title.isEmpty() && heading.date.isEmpty())
        return;
    flow.add(26, [heading](QPainter &painter, const QRectF &area) {
        const QRectF line = area.adjusted(0, 0, 0, -8);
        const QString date = heading.date.simplified();
        const double dateWidth = QFontMetricsF(sizedFont(11)).horizontalAdvance(date);
        write(painter, line.adjusted(0, 0, -dateWidth - 16, 0), heading.title.simplified(),
              sizedFont(11, QFont::DemiBold));
        write(painter, line, date, sizedFont(11), Qt::AlignRight);
        rule(painter, {line.bottomLeft(), line.bottomRight()}, 1);
    });
}

void addTitle(Flow &flow, const QString &title, const QString &facts, const QString &code)
{
    flow.add(28, [=](QPainter &painter, const QRectF &area) {
        const QFont font = sizedFont(10);
        const double factsWidth =
            std::clamp(QFontMetricsF(font).horizontalAdvance(facts) + 2, 100.0, area.width() / 2);
        const QRectF line(area.right() - factsWidth, area.top(), factsWidth, area.height() / 2);
        write(painter, area.adjusted(0, 0, -factsWidth - 8, 0), title, sizedFont(19, QFont::Bold));
        write(painter, line, facts, font, Qt::AlignRight);
        //: %1 is a short name, such as K7Q2M5, that a worksheet shares with its answer key.
        write(painter, line.translated(0, line.height()), Text::tr("Code %1").arg(code),
              sizedFont(10, QFont::Bold), Qt::AlignRight);
    });
}

void paintBoard(QPainter &painter, const QRectF &area, const Scene &scene,
                const std::vector<Square> &queens, double gutter)
{
    BoardLayout layout;
    layout.gutter = gutter;
    layout.board = area.adjusted(gutter, gutter, 0, 0);
    if (gutter > 0)
        paintCoordinates(painter, layout, scene);
    paintQueensOn(painter, layout.board, scene, queens);
}

QList<QStringList> traceRows(const Scene &scene, const Exercise &exercise)
{
    const Narrator narrator(scene.puzzle, scene.convention);
    QList<QStringList> rows{
        {Text::tr("Step"), Text::tr("Event"), Text::tr("Where"), Text::tr("Queens afterwards")},
        cellsOf(narrator, exercise.start, 0)};
    for (const Position &step : exercise.steps)
        rows << cellsOf(narrator, step, rows.size() - 1);
    return rows;
}

void paintTraceRow(QPainter &painter, const QRectF &area, const QStringList &cells,
                   const QFont &font, bool isShaded)
{
    constexpr std::array edges{0.0, 0.1, 0.3, 0.61, 1.0};
    const double padding = font.pixelSize() * 0.4;
    if (isShaded)
        painter.fillRect(area, paper().accentSoft);
    rule(painter, {area.topLeft(), area.topRight()}, 0.4);
    rule(painter, {area.bottomLeft(), area.bottomRight()}, 0.4);
    for (int at = 0; at < std::ssize(edges); ++at) {
        const double x = area.left() + edges[at] * area.width();
        rule(painter, {x, area.top(), x, area.bottom()}, 0.4);
        if (at < cells.size())
            write(painter,
                  {x + padding, area.top(),
                   (edges[at + 1] - edges[at]) * area.width() - 1.5 * padding, area.height()},
                  cells[at], font);
    }
}

} // namespace nqueens::worksheet
