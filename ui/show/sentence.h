#pragma once

#include "show/theme.h"

namespace nqueens {

// What is said of a step: what happens, and why.
struct Sentence
{
    QString headline;
    QString detail;
    bool isGoodNews = false;

    QString joined() const;
    bool operator==(const Sentence &) const = default;
};

// The type is as large as the rectangle allows, and shrinks for a long sentence.
void paintSentence(QPainter &painter, const QRectF &rect, const Theme &theme,
                   const Sentence &sentence);

} // namespace nqueens
