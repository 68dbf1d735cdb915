#pragma once

#include "features/compare/standing.h"
#include "show/boardpicture.h"
#include "show/scene.h"

namespace nqueens {

// Each side has a colour and a shape of its own, the same wherever it is marked.
QColor colourOfSide(const Theme &theme, int side);
void paintSideMark(QPainter &painter, const Theme &theme, int side, QPointF centre, double radius,
                   bool isFilled = true);

// Where the two boards, their names and their counters go, over the verdict.
struct RaceLayout
{
    explicit RaceLayout(const QRectF &area, bool hasVerdict = true);

    std::array<QRectF, 2> names;
    std::array<QRectF, 2> boards;
    std::array<QRectF, 2> counters;
    QRectF verdict;
};

BoardPicture pictureOfSide(Scene scene, const Standing &standing, int side);

// All but the boards. A widget may put its own controls in place of the names.
void paintRaceWords(QPainter &painter, const RaceLayout &layout, const Scene &scene,
                    const Standing &standing, bool hasNames);
void paintRace(QPainter &painter, const QRectF &area, const Scene &scene, const Standing &standing);

} // namespace nqueens
