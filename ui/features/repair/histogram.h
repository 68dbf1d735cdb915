#pragma once

#include "local/trials.h"
#include "show/theme.h"

#include <QPainter>

namespace nqueens {

// The runs by their steps, with the unsolved ones stacked on the solved, under their shares.
void paintHistogram(QPainter &painter, const QRectF &area, const Theme &theme,
                    const local::Trials &trials);
// The shares in words, one a line.
QString describeTrials(const local::Trials &trials);

} // namespace nqueens
