#pragma once

#include "features/marking/excerpt.h"
#include "widgets/appearance.h"

#include <QPlainTextEdit>

namespace nqueens {

// A student's own text with numbered lines. Those that were read have a colour and a symbol.
class MarkingText final : public QPlainTextEdit
{
    Q_OBJECT

public:
    explicit MarkingText(const Appearance &appearance);

    // Scrolls to the worst line.
    void setExcerpt(const Excerpt &excerpt);
    LineMark markOf(int line) const;

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    int gutterWidth() const;
    void paintGutter(QPainter &painter, const QRectF &area) const;

    const Appearance &m_appearance;
    std::vector<LineMark> m_marks;
    int m_linesAbove = 0; // that are not shown
    QWidget *m_gutter;
};

} // namespace nqueens
