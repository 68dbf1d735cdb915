#pragma once

#include "features/worksheets/worksheet.h"
#include "output/flow.h"
#include "show/scene.h"

// What the sheets and their key have in common. Lengths are in points.
namespace nqueens::worksheet {

constexpr double margin = 44;

Scene sceneOf(const WorksheetRequest &request, const Exercise &exercise);
QString nameOf(ExerciseKind kind);

void write(QPainter &painter, const QRectF &area, const QString &text, const QFont &font,
           Qt::Alignment alignment = Qt::AlignLeft);
void rule(QPainter &painter, const QLineF &line, double width = 0.5,
          Qt::PenStyle style = Qt::SolidLine);
// The course's title and the date, if there are any.
void addCourseLine(Flow &flow, const WorksheetHeading &heading);
// At its right end stand the facts, over the code that the sheets share with their key.
void addTitle(Flow &flow, const QString &title, const QString &facts, const QString &code);

// A square area, with the coordinates in a gutter of this width.
void paintBoard(QPainter &painter, const QRectF &area, const Scene &scene,
                const std::vector<Square> &queens, double gutter);

// A trace table's rows: its heading, the start, and the steps.
QList<QStringList> traceRows(const Scene &scene, const Exercise &exercise);
void paintTraceRow(QPainter &painter, const QRectF &area, const QStringList &cells,
                   const QFont &font, bool isShaded);

} // namespace nqueens::worksheet
