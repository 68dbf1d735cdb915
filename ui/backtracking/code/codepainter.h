#pragma once

#include "backtracking/code/listing.h"
#include "show/scene.h"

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

// The typeface for code, at a size in the painter's units.
QFont sizedCodeFont(int pixels);

// The program with the position's line marked, beside its call stack or its variables. The type is
// as large as the area allows, and the same at every position.
void paintCodeFigure(QPainter &painter, const QRectF &area, const Scene &scene,
                     const CodeLanguage &language, Form form, const Position &position);

} // namespace nqueens
