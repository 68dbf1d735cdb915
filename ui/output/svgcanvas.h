#pragma once

#include <QHash>
#include <QPaintDevice>
#include <QPainter>

#include <functional>

namespace nqueens {

// Strings numbered in the order of their first use.
class Catalogue
{
public:
    int numberOf(const QByteArray &entry);
    const QByteArrayList &entries() const { return m_entries; }

private:
    QHash<QByteArray, int> m_numbers;
    QByteArrayList m_entries;
};

// Turns painting into SVG elements. QSvgGenerator would name a font, and spell out every queen
// again; here text becomes outlines, and any number of drawings share one copy of each shape.
class SvgCanvas
{
public:
    // The elements of one drawing, from back to front.
    QByteArrayList draw(const QSizeF &size, const std::function<void(QPainter &)> &paint);
    // The <defs> element that all the drawings so far refer to.
    QByteArray definitions() const;

private:
    Catalogue m_shapes;
    Catalogue m_clips;
};

} // namespace nqueens
