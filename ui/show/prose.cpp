#include "show/prose.h"

#include "show/theme.h"

namespace nqueens {
namespace {

constexpr double lineSpacing = 1.32;

// Our type is set unshaped, which other scripts cannot do without.
QFont shapedFor(const QString &text, QFont font)
{
    if (std::ranges::any_of(text,
                            [](QChar letter) { return letter.script() > QChar::Script_Armenian; }))
        font.setStyleStrategy(QFont::PreferDefault);
    return font;
}

QList<QTextLayout::FormatRange> formatsOf(const RichText::Paragraph &paragraph)
{
    QList<QTextLayout::FormatRange> formats;
    int start = 0;
    for (const RichText::Run &run : paragraph.runs) {
        QTextCharFormat format;
        if (run.isBold)
            format.setFontWeight(QFont::Bold);
        if (run.isItalic)
            format.setFontItalic(true);
        if (run.isCode)
            format.setFontFamilies(sizedCodeFont(1).families());
        const auto length = static_cast<int>(run.text.size());
        if (format.propertyCount() > 0)
            formats << QTextLayout::FormatRange{start, length, format};
        start += length;
    }
    return formats;
}

} // namespace

Prose::Prose(const RichText &text, const QFont &font, double width, Qt::Alignment alignment)
{
    if (text.text().size() > RichText::longest) {
        m_height = std::numeric_limits<double>::infinity();
        return;
    }
    const double step = 1.4 * font.pixelSize();
    for (const RichText::Paragraph &paragraph : text.paragraphs) {
        const double indent = std::min(paragraph.depth * step, width / 2);
        const double top = m_height;
        if (!paragraph.bullet.isEmpty())
            add({{{paragraph.bullet}}}, font, {indent - step, top, width, 0}, Qt::AlignLeft);
        add(paragraph, font, {indent, top, width - indent, 0}, alignment);
    }
}

void Prose::add(const RichText::Paragraph &paragraph, const QFont &font, const QRectF &column,
                Qt::Alignment alignment)
{
    const QString text = paragraph.text();
    const bool isRightToLeft = text.isRightToLeft();
    QTextOption option(isRightToLeft && alignment == Qt::AlignLeading ? Qt::AlignRight : alignment);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setTextDirection(isRightToLeft ? Qt::RightToLeft : Qt::LeftToRight);
    option.setUseDesignMetrics(true);
    QTextLayout &layout =
        *m_paragraphs.emplace_back(std::make_unique<QTextLayout>(text, shapedFor(text, font)));
    layout.setTextOption(option);
    layout.setFormats(formatsOf(paragraph));
    layout.beginLayout();
    m_height = column.top();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(column.width());
        // Fallback fonts have their own ascents, and the baselines must stay evenly apart.
        line.setPosition({column.left(), m_height + font.pixelSize() - line.ascent()});
        m_height += font.pixelSize() * lineSpacing;
    }
    layout.endLayout();
}

void Prose::paint(QPainter &painter, QPointF topLeft) const
{
    for (const auto &paragraph : m_paragraphs)
        paragraph->draw(&painter, topLeft);
}

int sizeThatFits(const RichText &text, const QSizeF &box, int most, int least, QFont::Weight weight)
{
    int size = most;
    while (size > least
           && Prose(text, sizedFont(size, weight), box.width()).height() > box.height())
        --size;
    return size;
}

QFont sizedCodeFont(int pixels)
{
    QFont font = sizedFont(pixels);
    font.setFamilies({"DejaVu Sans Mono", "Consolas", "Menlo", "Source Code Pro", "monospace"});
    font.setStyleHint(QFont::Monospace, font.styleStrategy());
    return font;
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
