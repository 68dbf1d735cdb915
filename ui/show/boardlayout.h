#pragma once

#include "backtracking/frame.h"
#include "show/scene.h"

#include <QPainter>

namespace nqueens {

// Where the board, its coordinates and its sentence go in an area of any shape.
struct BoardLayout
{
    BoardLayout() = default;
    // Some methods need room for the counts of squares left.
    BoardLayout(const QRectF &area, const Scene &scene, Method method = {});

    QRectF board;
    double gutter = 0; // for the coordinates, above and left of the board
    QRectF caption;
};

// The height that suits a figure of this width.
double figureHeight(double width, const Scene &scene);

void paintCoordinates(QPainter &painter, const BoardLayout &layout, const Scene &scene,
                      std::optional<int> currentRow = std::nullopt);

// The type is as large as the rectangle allows, and shrinks for a long sentence.
void paintSentence(QPainter &painter, const QRectF &rect, const Theme &theme,
                   const Sentence &sentence, bool isGoodNews = false);

// The board with its coordinates, and the whole figure with its sentence.
void paintLabelledBoard(QPainter &painter, const BoardLayout &layout, const Scene &scene,
                        const Frame &frame);
void paintStepSentence(QPainter &painter, const QRectF &rect, const Scene &scene,
                       const Position &position);
void paintFigure(QPainter &painter, const QRectF &area, const Scene &scene, const Frame &frame);

// One line of text that shrinks to fit.
void drawFittedText(QPainter &painter, const QRectF &rect, const QString &text, QFont font,
                    Qt::Alignment alignment = Qt::AlignCenter);

} // namespace nqueens
