#include "show/prose.h"

#include "show/theme.h"

namespace nqueens {
namespace {

constexpr double lineSpacing = 1.32;
// More than any page holds. Laying out megabytes would take minutes, only to be refused.
constexpr qsizetype longestText = 30'000;

// Our type is set unshaped, which other scripts cannot do without.
QFont shapedFor(const QString &text, QFont font)
{
    if (std::ranges::any_of(text,
                            [](QChar letter) { return letter.script() > QChar::Script_Armenian; }))
        font.setStyleStrategy(QFont::PreferDefault);
    return font;
}

} // namespace

Prose::Prose(const QString &text, const QFont &font, double width, Qt::Alignment alignment)
{
    if (text.size() > longestText)
        m_height = std::numeric_limits<double>::infinity();
    if (text.isEmpty() || text.size() > longestText)
        return;
    for (const QString &paragraph : QString(text).remove('\r').replace('\t', "    ").split('\n')) {
        const bool isRightToLeft = paragraph.isRightToLeft();
        QTextOption option(isRightToLeft && alignment == Qt::AlignLeading ? Qt::AlignRight
                                                                          : alignment);
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        option.setTextDirection(isRightToLeft ? Qt::RightToLeft : Qt::LeftToRight);
        option.setUseDesignMetrics(true);
        QTextLayout &layout = *m_paragraphs.emplace_back(
            std::make_unique<QTextLayout>(paragraph, shapedFor(paragraph, font)));
        layout.setTextOption(option);
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(width);
            // Fallback fonts have their own ascents, and the baselines must stay evenly apart.
            line.setPosition({0, m_height + font.pixelSize() - line.ascent()});
            m_height += font.pixelSize() * lineSpacing;
        }
        layout.endLayout();
    }
}

void Prose::paint(QPainter &painter, QPointF topLeft) const
{
    for (const auto &paragraph : m_paragraphs)
        paragraph->draw(&painter, topLeft);
}

int sizeThatFits(const QStringList &texts, const QSizeF &box, int most, int least,
                 QFont::Weight weight)
{
    int size = most;
    for (const QString &text : texts) {
        while (size > least
               && Prose(text, sizedFont(size, weight), box.width()).height() > box.height())
            --size;
    }
    return size;
}

void drawFittedText(QPainter &painter, const QRectF &rect, const QString &text, QFont font,
                    Qt::Alignment alignment)
{
    const double width = QFontMetricsF(font).horizontalAdvance(text);
    if (width > rect.width())
        font.setPixelSize(std::max(1, static_cast<int>(font.pixelSize() * rect.width() / width)));
    painter.setFont(font);
    painter.drawText(rect, static_cast<int>(alignment) | Qt::TextDontClip | Qt::TextSingleLine,
                     text);
}

} // namespace nqueens
