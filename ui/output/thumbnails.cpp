#include "output/thumbnails.h"

namespace nqueens {
namespace {

// Small boards are drawn at this size and scaled, since a font's size is a whole number.
constexpr double units = 400;
constexpr double thumbnailMargin = 24;
constexpr double thumbnailSide = units - 2 * thumbnailMargin;
constexpr double lineHeight = 44;

void shrinkToFit(QFont &font, const QString &text)
{
    const double width = QFontMetricsF(font).horizontalAdvance(text);
    if (width > thumbnailSide)
        font.setPixelSize(std::max(1, static_cast<int>(font.pixelSize() * thumbnailSide / width)));
}

} // namespace

Thumbnails::Thumbnails(std::shared_ptr<const Storyboard> story)
    : m_story(std::move(story)), m_labelFont(sizedFont(28, QFont::Bold)),
      m_captionFont(sizedFont(24))
{
    for (const Slide &slide : m_story->slides) {
        shrinkToFit(m_labelFont, slide.label);
        shrinkToFit(m_captionFont, slide.caption);
    }
}

double Thumbnails::aspect() const
{
    return 1 + lineHeight / units * (m_story->slides.front().caption.isEmpty() ? 1 : 1.8);
}

void Thumbnails::paintGrid(QPainter &painter, const QRectF &area, int columns, int first,
                           int count) const
{
    const QSizeF cell(area.width() / columns, area.width() / columns * aspect());
    for (int at = 0; at < count && first + at < m_story->count(); ++at) {
        const auto [row, column] = std::div(at, columns);
        paint(painter, {area.topLeft() + QPointF(column * cell.width(), row * cell.height()), cell},
              m_story->slides[first + at]);
    }
}

void Thumbnails::paint(QPainter &painter, const QRectF &cell, const Slide &slide) const
{
    painter.save();
    painter.translate(cell.topLeft());
    painter.scale(cell.width() / units, cell.width() / units);
    const QRectF board(thumbnailMargin, thumbnailMargin, thumbnailSide, thumbnailSide);
    slide.thumbnail(painter, board, 1);
    const QRectF line(0, board.bottom() + thumbnailMargin / 4, units, lineHeight);
    painter.setPen(slide.theme->text);
    painter.setFont(m_labelFont);
    painter.drawText(line, Qt::AlignCenter, slide.label);
    painter.setPen(slide.theme->mutedText);
    painter.setFont(m_captionFont);
    painter.drawText(line.translated(0, lineHeight * 0.8), Qt::AlignCenter, slide.caption);
    painter.restore();
}

} // namespace nqueens
