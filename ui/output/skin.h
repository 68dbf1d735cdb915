#pragma once

#include "show/slide.h"

#include <QPainter>

namespace nqueens {

// How a slide is shown at full size: as the board figure, or as the C64's screen.
class Depiction
{
public:
    struct Widths // in pixels
    {
        int least = 0;
        int picture = 0;
        int animation = 0;
    };

    static const Depiction &of(const Scene &scene);
    static const Depiction &boardFigure();

    virtual ~Depiction() = default;

    virtual Widths widths() const = 0;
    // Height over width.
    virtual double aspect(const Scene &scene) const = 0;
    virtual double boardAspect() const = 0;
    // Those that a GIF must keep.
    virtual QList<QRgb> exactColours(const Theme &theme) const = 0;
    virtual bool needsC64Facts() const = 0;
    // With a fraction below 1, on the way from the slide before.
    virtual void paint(QPainter &painter, const QRectF &area, const Slide &before,
                       const Slide &slide, double fraction) const = 0;
    // The same without a sentence, in the middle of the area.
    virtual void paintBoard(QPainter &painter, const QRectF &area, const Slide &before,
                            const Slide &slide, double fraction) const = 0;
};

} // namespace nqueens
