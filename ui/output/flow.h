#pragma once

#include "output/pages.h"
#include "show/theme.h"

namespace nqueens {

// Blocks that follow each other down the page, and on to the next when it is full.
class Flow
{
public:
    using Paint = std::function<void(QPainter &painter, const QRectF &area)>;

    // A page of unlimited height ends with its last block.
    Flow(const QSizeF &paper, double margin);
    static constexpr double endless = 1e9;

    double width() const { return m_area.width(); }
    double wholeHeight() const { return m_area.height(); }
    double room() const { return m_area.bottom() - m_top; }

    void add(double height, Paint paint);
    void skip(double height) { m_top += height; }
    // The next block starts a page.
    void breakPage() { m_top = m_area.bottom() + 1; }
    // Goes into the bottom margin of each page that starts from now on.
    void setFooter(const QString &text) { m_footer = text; }

    Pages finish(const QString &title, const Theme &theme, bool numbersPages) const;

private:
    struct Page
    {
        QString footer;
        std::vector<std::pair<QRectF, Paint>> blocks;
    };

    QSizeF m_paper;
    QRectF m_area;
    double m_top;
    QString m_footer;
    std::vector<Page> m_pages;
};

} // namespace nqueens
