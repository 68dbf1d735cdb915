#include "output/thumbnails.h"

#include "backtracking/boardpainter.h"
#include "show/boardcanvas.h"

namespace nqueens {
namespace {

// Small boards are drawn at this size and scaled, since a font's size is a whole number.
constexpr double units = 400;
constexpr double thumbnailMargin = 24;
constexpr double thumbnailSide = units - 2 * thumbnailMargin;
constexpr double lineHeight = 44;

QString captionOf(const Shot &shot)
{
    return shot.scene.showsSentence && shot.columns ? *shot.columns : shot.sentence().headline;
}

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
    for (const Shot &shot : m_story->shots) {
        shrinkToFit(m_labelFont, shot.label);
        shrinkToFit(m_captionFont, captionOf(shot));
    }
}

double Thumbnails::aspect() const
{
    return 1 + lineHeight / units * (m_story->scene().showsSentence ? 1.8 : 1);
}

void Thumbnails::paintGrid(QPainter &painter, const QRectF &area, int columns, int first,
                           int count) const
{
    const QSizeF cell(area.width() / columns, area.width() / columns * aspect());
    for (int at = 0; at < count && first + at < m_story->count(); ++at) {
        const auto [row, column] = std::div(at, columns);
        paint(painter, {area.topLeft() + QPointF(column * cell.width(), row * cell.height()), cell},
              m_story->shots[first + at]);
    }
}

void Thumbnails::paint(QPainter &painter, const QRectF &cell, const Shot &shot) const
{
    painter.save();
    painter.translate(cell.topLeft());
    painter.scale(cell.width() / units, cell.width() / units);
    const QRectF board(thumbnailMargin, thumbnailMargin, thumbnailSide, thumbnailSide);
    if (shot.columns)
        paintQueensOn(painter, board, shot.scene, shot.position.queens);
    else
        paintBoard(painter, board, shot.scene, Frame::still(shot.position));

    const QRectF line(0, board.bottom() + thumbnailMargin / 4, units, lineHeight);
    painter.setPen(shot.scene.theme->text);
    painter.setFont(m_labelFont);
    painter.drawText(line, Qt::AlignCenter, shot.label);
    painter.setPen(shot.scene.theme->mutedText);
    painter.setFont(m_captionFont);
    painter.drawText(line.translated(0, lineHeight * 0.8), Qt::AlignCenter, captionOf(shot));
    painter.restore();
}

} // namespace nqueens
