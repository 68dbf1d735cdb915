#include "features/marking/dialog/markingtext.h"

#include "features/marking/feedback.h"
#include "widgets/controls.h"

#include <QScrollBar>
#include <QTextBlock>

namespace nqueens {
namespace {

std::optional<Verdict> verdictOf(LineMark mark)
{
    switch (mark) {
    case LineMark::Right:
        return Verdict::Correct;
    case LineMark::Wrong:
        return Verdict::Wrong;
    case LineMark::Doubtful:
        return Verdict::Unreadable;
    default:
        return std::nullopt;
    }
}

} // namespace

MarkingText::MarkingText(const Appearance &appearance)
    : m_appearance(appearance),
      m_gutter(new PaintedWidget(
          [this](QPainter &painter, const QRectF &area) { paintGutter(painter, area); }))
{
    setReadOnly(true);
    setTabChangesFocus(true);
    setLineWrapMode(NoWrap);
    setFont(codeFont());
    // A grid with tabs must fit the pane.
    setTabStopDistance(3 * QFontMetricsF(font()).horizontalAdvance('0'));
    setAccessibleName(tr("The student's text"));
    setAccessibleDescription(tr("What the student handed in"));
    m_gutter->setParent(this);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
}

void MarkingText::setExcerpt(const Excerpt &excerpt)
{
    m_marks = excerpt.marks;
    m_linesAbove = excerpt.firstLine - 1;
    setPlaceholderText(excerpt.problem);
    setPlainText(excerpt.lines.join('\n')
                 + (excerpt.isCut ? '\n' + tr("… The rest is not shown here.") : QString()));
    // One selection for each run of like lines, since a text can have thousands.
    QList<QTextEdit::ExtraSelection> runs;
    for (int first = 1, end = 1; first <= std::min(blockCount(), int(m_marks.size()));
         first = end) {
        while (end <= blockCount() && markOf(end) == markOf(first))
            ++end;
        const std::optional<Verdict> verdict = verdictOf(markOf(first));
        if (!verdict)
            continue;
        QTextEdit::ExtraSelection run{QTextCursor(document()->findBlockByNumber(first - 1)), {}};
        const QTextBlock last = document()->findBlockByNumber(end - 2);
        run.cursor.setPosition(last.position() + last.length() - 1, QTextCursor::KeepAnchor);
        run.format.setBackground(softColourOf(*verdict, m_appearance.theme()));
        runs << run;
    }
    setExtraSelections(runs);
    setViewportMargins(gutterWidth(), 0, 0, 0);
    resizeEvent(nullptr);
    const auto worst = std::ranges::max_element(m_marks) - m_marks.begin();
    verticalScrollBar()->setValue(worst < 8 ? 0 : static_cast<int>(worst) - 2);
}

LineMark MarkingText::markOf(int line) const
{
    return line <= std::ssize(m_marks) ? m_marks[line - 1] : LineMark::None;
}

int MarkingText::gutterWidth() const
{
    return document()->isEmpty() ? 0
                                 : fontMetrics().horizontalAdvance(
                                       QString::number(std::max(10, m_linesAbove + blockCount())))
                                       + 24;
}

void MarkingText::resizeEvent(QResizeEvent *event)
{
    if (event != nullptr)
        QPlainTextEdit::resizeEvent(event);
    m_gutter->setGeometry(contentsRect().left(), viewport()->y(), gutterWidth(),
                          viewport()->height());
}

void MarkingText::paintGutter(QPainter &painter, const QRectF &area) const
{
    const Theme &theme = m_appearance.theme();
    painter.fillRect(area, theme.page);
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF text = blockBoundingGeometry(block).translated(contentOffset());
        if (text.top() > area.bottom())
            break;
        const QRectF line(0, text.top(), area.width(), fontMetrics().height());
        const LineMark mark = markOf(block.blockNumber() + 1);
        const std::optional<Verdict> verdict = verdictOf(mark);
        if (verdict)
            painter.fillRect(line, softColourOf(*verdict, theme));
        painter.setPen(verdict ? colourOf(*verdict, theme) : theme.mutedText);
        painter.drawText(line.adjusted(0, 0, -19, 0), Qt::AlignRight | Qt::AlignVCenter,
                         QString::number(m_linesAbove + block.blockNumber() + 1));
        painter.drawText(line.adjusted(area.width() - 17, 0, -1, 0), Qt::AlignCenter,
                         verdict                      ? symbolOf(*verdict)
                         : mark == LineMark::SetAside ? "·"
                                                      : "");
    }
}

} // namespace nqueens
