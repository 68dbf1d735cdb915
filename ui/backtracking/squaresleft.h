#pragma once

#include "backtracking/frame.h"
#include "show/boardlayout.h"

// The marks of a method that uses the squares left.
namespace nqueens {

// A slash for a square that a queen attacks, and the number of its wave in a ring for one that is
// dropped. An emptied row is framed.
void paintStrikes(QPainter &painter, const QRectF &board, const Scene &scene, const Frame &frame);

// How many squares each open row has left, at its far end.
void paintCountsLeft(QPainter &painter, const BoardLayout &layout, const Scene &scene,
                     const Frame &frame);

void paintCountLeft(QPainter &painter, const QRectF &badge, const Theme &theme, int count);

// Frames a square, and leads from it to the queen that attacks it or the row that it would empty.
void paintReason(QPainter &painter, const QRectF &board, const Scene &scene,
                 const Position &position, Square square);

} // namespace nqueens
