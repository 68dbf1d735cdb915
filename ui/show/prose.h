#pragma once

#include <QPainter>
#include <QTextLayout>

#include "show/richtext.h"
#include <memory>

namespace nqueens {

// Text in lines of a given width. A word that is too long is broken, and a paragraph in a
// right-to-left script starts at the right.
class Prose
{
public:
    Prose(const QString &text, const QFont &font, double width,
          Qt::Alignment alignment = Qt::AlignLeading)
        : Prose(RichText::plain(text), font, width, alignment)
    {}
    Prose(const RichText &text, const QFont &font, double width,
          Qt::Alignment alignment = Qt::AlignLeading);

    // Infinite for a text that no page could hold.
    double height() const { return m_height; }
    // With the painter's pen.
    void paint(QPainter &painter, QPointF topLeft) const;

private:
    void add(const RichText::Paragraph &paragraph, const QFont &font, const QRectF &column,
             Qt::Alignment alignment);

    std::vector<std::unique_ptr<QTextLayout>> m_paragraphs;
    double m_height = 0;
};

// The largest size of type, from `most` down to `least`, at which the text fits the box.
int sizeThatFits(const RichText &text, const QSizeF &box, int most, int least,
                 QFont::Weight weight = QFont::Normal);

// The typeface for code, at a size in the painter's units.
QFont sizedCodeFont(int pixels);

// One line of text that shrinks to fit.
void drawFittedText(QPainter &painter, const QRectF &rect, const QString &text, QFont font,
                    Qt::Alignment alignment = Qt::AlignCenter);

} // namespace nqueens
