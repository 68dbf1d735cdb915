#include "show/sentence.h"

#include "core/language.h"
#include "show/prose.h"

#include <QFontMetricsF>

namespace nqueens {

QString Sentence::joined() const
{
    return inTurn({headline, detail});
}

void paintSentence(QPainter &painter, const QRectF &rect, const Theme &theme,
                   const Sentence &sentence)
{
    QRectF headline = rect;
    headline.setHeight(rect.height() * 0.42);
    painter.setPen(sentence.isGoodNews ? theme.solution : theme.text);
    drawFittedText(painter, headline, sentence.headline,
                   sizedFont(rect.height() * 0.29, QFont::Bold));

    const QRectF detail(headline.bottomLeft(), rect.bottomRight());
    const int flags = static_cast<int>(Qt::AlignHCenter | Qt::AlignTop) | Qt::TextWordWrap;
    QFont font = sizedFont(rect.height() * 0.22);
    // A little smaller beats a last word alone on a second line.
    const double fit =
        detail.width() / std::max(1.0, QFontMetricsF(font).horizontalAdvance(sentence.detail));
    if (fit < 1 && fit >= 0.88)
        font.setPixelSize(std::max(1, static_cast<int>(font.pixelSize() * fit)));
    while (font.pixelSize() > 4
           && QFontMetricsF(font).boundingRect(detail, flags, sentence.detail).height()
                  > detail.height())
        font.setPixelSize(font.pixelSize() - 1);
    painter.setFont(font);
    painter.setPen(theme.mutedText);
    painter.drawText(detail, flags, sentence.detail);
}

} // namespace nqueens
