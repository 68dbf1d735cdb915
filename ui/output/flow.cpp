#include "output/flow.h"

#include "core/numbers.h"
#include "core/text.h"

namespace nqueens {
namespace {

constexpr double pageNumberWidth = 90;

} // namespace

Flow::Flow(const QSizeF &paper, double margin)
    : m_paper(paper), m_area(QRectF({}, paper).adjusted(margin, margin, -margin, -margin)),
      m_top(m_area.top())
{}

void Flow::add(double height, Paint paint)
{
    // Heights that were cut to fill the room exactly may exceed it by a rounding error.
    if (m_pages.empty() || height > room() + 0.01) {
        m_pages.push_back({m_footer});
        m_top = m_area.top();
    }
    m_pages.back().blocks.emplace_back(QRectF(m_area.left(), m_top, width(), height),
                                       std::move(paint));
    m_top += height;
}

Pages Flow::finish(const QString &title, const Theme &theme, bool numbersPages) const
{
    const QSizeF size(m_paper.width(),
                      m_paper.height() < endless ? m_paper.height() : m_top + m_area.top());
    const auto count = static_cast<int>(m_pages.size());
    const QRectF foot(m_area.left(), m_area.bottom() + 6, width(), 14);
    return {title, size, theme.surface, count,
            [=, pages = m_pages, &theme](QPainter &painter, int page) {
                for (const auto &[area, paint] : pages[page].blocks) {
                    painter.save();
                    painter.setPen(theme.text);
                    paint(painter, area);
                    painter.restore();
                }
                painter.setPen(theme.mutedText);
                painter.setFont(sizedFont(8));
                painter.drawText(foot, Qt::AlignLeft | Qt::AlignVCenter,
                                 QFontMetricsF(sizedFont(8))
                                     .elidedText(pages[page].footer, Qt::ElideRight,
                                                 foot.width() - pageNumberWidth));
                if (numbersPages && count > 1)
                    painter.drawText(
                        foot, Qt::AlignRight | Qt::AlignVCenter,
                        Text::tr("Page %1 of %2").arg(formatCount(page + 1), formatCount(count)));
            }};
}

} // namespace nqueens
