#pragma once

#include "output/request.h"
#include "show/slide.h"

namespace nqueens {

// The steps, solutions or notes of a picture export, found and ready to paint.
struct Storyboard
{
    QString title;
    std::vector<Slide> slides; // at least one
    bool skipsSteps = false;   // that were wanted, but are too many
    bool needsTitle = false;   // The boards would mislead without it, as those of a filter do.

    int count() const { return static_cast<int>(slides.size()); }
    const Scene &scene() const { return slides.front().scene; }
    const Theme &pageTheme() const { return *slides.front().pageTheme; }

    // Height over width.
    double figureAspect() const;

    // The height of the title above a bare figure or sheet of this width, if it needs one.
    double titleHeight(double width) const { return needsTitle ? std::round(width / 16) : 0; }
    // Returns the area below it.
    QRectF paintTitle(QPainter &painter, QRectF area) const;
    // With a fraction below 1, these are on the way from the slide before. The figure is the board
    // with its sentence.
    void paintFigure(QPainter &painter, const QRectF &area, int item, double fraction = 1) const;
    void paintBoard(QPainter &painter, const QRectF &area, int item, double fraction = 1) const;
    void paintBoardAndPanes(QPainter &painter, const QRectF &area, int item,
                            double fraction = 1) const;
};

} // namespace nqueens
