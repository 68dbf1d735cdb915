#pragma once

#include "features/worksheets/worksheetparts.h"

// The exercise in which the student strikes out squares, and what a method adds to the others.
namespace nqueens::worksheet {

// Its name and its rules, which the student needs for every kind of exercise.
QString methodText(const Scene &scene, Method method);

QString strikingTask(const Scene &scene, const Exercise &exercise);
// The board, with a box for the count of each open row, over a line for the next step.
void paintStrikingSheet(QPainter &painter, const QRectF &area, const Scene &scene,
                        const Exercise &exercise);
// It fills a square as wide as the area, and one line below that.
void paintStrikingAnswer(QPainter &painter, const QRectF &area, const Scene &scene,
                         const Exercise &exercise);

} // namespace nqueens::worksheet
