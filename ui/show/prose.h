#pragma once

#include <QPainter>
#include <QTextLayout>

#include <memory>

namespace nqueens {

// Plain text in lines of a given width. A word that is too long is broken, and a paragraph in a
// right-to-left script starts at the right.
class Prose
{
public:
    Prose(const QString &text, const QFont &font, double width,
          Qt::Alignment alignment = Qt::AlignLeading);

    // Infinite for a text that no page could hold.
    double height() const { return m_height; }
    // With the painter's pen.
    void paint(QPainter &painter, QPointF topLeft) const;

private:
    std::vector<std::unique_ptr<QTextLayout>> m_paragraphs;
    double m_height = 0;
};

// The largest size of type, from `most` down to `least`, at which all the texts fit the box.
int sizeThatFits(const QStringList &texts, const QSizeF &box, int most, int least,
                 QFont::Weight weight = QFont::Normal);

// One line of text that shrinks to fit.
void drawFittedText(QPainter &painter, const QRectF &rect, const QString &text, QFont font,
                    Qt::Alignment alignment = Qt::AlignCenter);

} // namespace nqueens
