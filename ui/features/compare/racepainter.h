#pragma once

#include "features/compare/standing.h"
#include "show/boardlayout.h"

namespace nqueens {

// Each side has a colour and a shape of its own, the same wherever it is marked.
QColor colourOfSide(const Theme &theme, int side);
void paintSideMark(QPainter &painter, const Theme &theme, int side, QPointF centre, double radius,
                   bool isFilled = true);

// Where the two boards, their names and their counters go, over the verdict.
struct RaceLayout
{
    RaceLayout(const QRectF &area, Scene scene, const Standing &standing);

    std::array<QRectF, 2> names;
    std::array<BoardLayout, 2> boards;
    std::array<QRectF, 2> counters;
    QRectF verdict;
};

// A widget may put its own controls in place of the names.
void paintRace(QPainter &painter, const RaceLayout &layout, const Scene &scene,
               const Standing &standing, bool hasNames);

} // namespace nqueens
