#pragma once

#include "backtracking/code/listing.h"
#include "show/theme.h"

#include "show/figure.h"
#include <QPainter>
#include <QRegularExpression>

namespace nqueens {

// Draws a language's lines with their comments, keywords and literals in colour.
class CodePainter
{
public:
    explicit CodePainter(const CodeLanguage &language);

    void paintLine(QPainter &painter, QPointF baseline, const QString &line, const QFont &font,
                   const Theme &theme) const;

private:
    QRegularExpression m_tokens;
};

// In pieces of at most so many columns, the later ones indented.
QStringList brokenLine(QString line, qsizetype columns);

// What a figure of code shows at one step.
struct CodeAtStep
{
    const CodeLanguage *language = nullptr;
    Listing listing;
    Event event = Event::Start;
    bool resumes = false; // after a backtrack
    QString remark = {};  // under the code, or in place of it if there is none
    Form form = Form::Recursive;
    QList<StateLine> state = {}; // if it is shown
};

// The band behind the line of an event.
void paintLineMark(QPainter &painter, const QRectF &band, const Theme &theme, Event event);

// The call stack or the variables, in the largest type up to the font's at which `most` lines fit.
void paintProgramState(QPainter &painter, const QRectF &area, const Theme &theme, QFont font,
                       Form form, QList<StateLine> lines, int most);

// The program with the step's line marked, beside its state. The type is as large as the area
// allows, and the same at every step.
Figure codeFigure(const QString &title, const Theme &theme, const CodeAtStep &code);

} // namespace nqueens
