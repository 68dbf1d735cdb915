#pragma once

#include "features/repair/repairpainter.h"

namespace nqueens {

// A patch with too many squares to draw: its queens as dots, or else their density.
void paintRepairMap(QPainter &painter, const QRectF &board, const Scene &scene,
                    const local::Moment &moment, const local::Patch &patch,
                    const std::optional<RepairLook::Drag> &moving);

// The lines between attacking queens, as far as they cross the patch.
void paintPairs(QPainter &painter, const QRectF &board, const Scene &scene,
                const local::Sight &sight, double width);

} // namespace nqueens
