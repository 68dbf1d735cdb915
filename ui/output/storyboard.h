#pragma once

#include "show/slide.h"
#include "show/theme.h"

namespace nqueens {

// The steps, solutions or notes of a picture export, found and ready to paint.
struct Storyboard
{
    QString title;
    std::vector<Slide> slides; // at least one
    QString leftOut = {};      // says which steps were wanted, but are too many
    bool hasTitleSlide = false;
    bool needsTitle = false; // The boards would mislead without it, as those of a filter do.

    QString key = {}; // says what the marks on the boards mean

    int count() const { return static_cast<int>(slides.size()); }
    const Theme &pageTheme() const { return *slides.front().theme; }
    // Height over width.
    double figureAspect() const;

    // The height of the title above a bare figure or sheet of this width, if it needs one.
    double titleHeight(double width) const { return needsTitle ? std::round(width / 16) : 0; }
    // Returns the area below it.
    QRectF paintTitle(QPainter &painter, QRectF area) const;
    // The board with its sentence. Below a fraction of 1, it is on its way from the slide before.
    void paintAlone(QPainter &painter, const QRectF &area, int item, double fraction = 1) const;
};

} // namespace nqueens
