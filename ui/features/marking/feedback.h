#pragma once

#include "features/marking/gradebook.h"
#include "show/theme.h"

#include <QPainter>

namespace nqueens {

// A board of a marking with its coordinates and attacks, and a caption below it. The window and
// the page of feedback both show these.
void paintSample(QPainter &painter, const QRectF &area, const Marking &marking,
                 const Marking::Board &sample, const MarkingRules &rules, const Theme &theme);
double sampleHeight(double width);

QColor colourOf(Verdict verdict, const Theme &theme);
QColor softColourOf(Verdict verdict, const Theme &theme);

// What the teacher should know before she saves grades, or feedback.
QStringList warningsOnOpenCases(const Gradebook &book);
QStringList warningsOnFeedback(const Gradebook &book);
// A zip with a PDF for each student.
void writeFeedback(const Gradebook &book, const QString &path, const Task &task);

} // namespace nqueens
