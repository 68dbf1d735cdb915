#pragma once

#include "output/svgcanvas.h"
#include "show/figure.h"
#include <QJsonObject>

namespace nqueens {

// The figures of a web page, with whatever they share stored once. page.js puts them together.
class WebPictures
{
public:
    // Both return what a slide keeps of the figure.
    QJsonValue add(const QString &name, const QSizeF &size, const Theme &theme,
                   const std::function<void(QPainter &, const QRectF &)> &paint);
    QJsonValue add(const QString &name, const Figure::Code &code);

    QJsonObject shared() const;
    QByteArray definitions() const { return m_canvas.definitions(); }

private:
    SvgCanvas m_canvas;
    Catalogue m_frames; // the name, the size and the background of a picture, as JSON
    Catalogue m_elements;
    Catalogue m_listings;
};

} // namespace nqueens
