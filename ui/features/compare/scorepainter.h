#pragma once

#include "features/compare/scoreboard.h"
#include "show/theme.h"

#include <QPainter>

namespace nqueens {

// The rivals' lines are marked. The type grows with the area.
void paintScores(QPainter &painter, const QRectF &area, const Theme &theme, const Scores &scores,
                 const Rivals &rivals);

// On a logarithmic scale, with a line at the size of the puzzle in view.
void paintGrowth(QPainter &painter, const QRectF &area, const Theme &theme, const Growth &growth,
                 int size, bool isRevealed = true);

QString titleOf(const Growth &growth);

} // namespace nqueens
