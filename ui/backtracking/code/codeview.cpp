#include "backtracking/code/codeview.h"

#include "widgets/controls.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace nqueens {
namespace {

constexpr int gutterWidth = 22;
constexpr int smallestType = 12;
constexpr int largestType = 48;
// Most of it is below the text, where an underscore would merge with the frame of its line.
constexpr int linePadding = 5;

class LineDelegate final : public QStyledItemDelegate
{
public:
    explicit LineDelegate(CodeView &view) : QStyledItemDelegate(&view), m_view(view) {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        m_view.paintLine(*painter, option.rect, index.row(),
                         option.state.testFlag(QStyle::State_HasFocus));
    }

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        return {gutterWidth,
                static_cast<int>(m_view.piecesOf(index.row()).size()) * option.fontMetrics.height()
                    + linePadding};
    }

private:
    const CodeView &m_view;
};

} // namespace

CodeView::CodeView(Transport &transport, const Appearance &appearance)
    : m_transport(transport), m_appearance(appearance)
{
    setItemDelegate(new LineDelegate(*this));
    setFont(codeFont());
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setResizeMode(Adjust);
    setFocusPolicy(Qt::TabFocus);
    setSelectionMode(NoSelection);
    setMinimumHeight(50);
    setAccessibleName(tr("Code"));
    setToolTip(tr("Click a line to pause there"));
    connect(this, &QListWidget::clicked, this,
            [this](const QModelIndex &index) { toggleBreakpoint(index.row()); });
}

void CodeView::setListing(const CodeLanguage &language, const Listing &listing)
{
    if (listing.lines == m_listing.lines)
        return;
    m_listing = listing;
    m_painter.emplace(language);
    m_commentMark = language.commentMark();
    clear();
    for (QString line : listing.lines)
        addItem(line.replace('\t', "    "));
    fitType();
}

// The lines that do the search matter more than the helpers around them.
std::pair<int, int> CodeView::searchLines() const
{
    QList<int> lines = m_listing.lineOf.values();
    lines.removeOne(m_listing.lineOf[Event::Start]);
    const auto [first, last] = std::ranges::minmax(lines);
    return {std::max(0, first - 2), last};
}

// As large as lets the search's lines be seen whole, up to what a projector needs.
void CodeView::fitType()
{
    if (m_listing.lines.isEmpty())
        return;
    const auto [first, last] = searchLines();
    qsizetype longest = 1;
    for (int line = first; line <= last; ++line)
        longest = std::max(longest, item(line)->text().size());
    QFont fitting = font();
    fitting.setPixelSize(largestType);
    const QFontMetricsF largest(fitting);
    const double across =
        textWidth() / (static_cast<double>(longest + 1) * largest.horizontalAdvance('0'));
    const double down = (height() / (last - first + 3.0) - linePadding) / largest.height();
    fitting.setPixelSize(std::clamp(static_cast<int>(largestType * std::min(across, down)),
                                    smallestType, largestType));
    setFont(fitting);
    doItemsLayout();
    scrollToItem(item(first), PositionAtTop);
    followStep();
}

// The same with or without a scroll bar, which would otherwise come and go with the wrapping.
int CodeView::textWidth() const
{
    return width() - gutterWidth - verticalScrollBar()->sizeHint().width() - 6;
}

QStringList CodeView::piecesOf(int line) const
{
    const auto columns = std::max<qsizetype>(
        16, static_cast<qsizetype>(textWidth() / QFontMetricsF(font()).horizontalAdvance('0')));
    return brokenLine(item(line)->text(), columns);
}

int CodeView::markedLine() const
{
    return m_listing.lineOf.value(m_event);
}

void CodeView::showStep(Event event, bool resumes)
{
    m_event = event;
    m_resumes = resumes;
    followStep();
}

void CodeView::followStep()
{
    scrollToItem(item(markedLine()));
    setAccessibleDescription(m_listing.lines.value(markedLine()).trimmed());
    viewport()->update();
}

void CodeView::toggleBreakpoint(int line)
{
    // As in a debugger, a line where nothing happens stands for the next where something does.
    std::optional<std::pair<int, Event>> nearest;
    for (const auto &[event, at] : m_listing.lineOf.asKeyValueRange()) {
        const std::pair candidate(at >= line ? at - line : count() + line - at, event);
        if (event != Event::Start && (!nearest || candidate < *nearest))
            nearest = candidate;
    }
    if (nearest)
        m_breakpoints = m_breakpoints.with(nearest->second, !m_breakpoints.has(nearest->second));
    m_transport.setOption(&PlaybackOptions::breakpoints, m_breakpoints);
}

void CodeView::paintLine(QPainter &painter, const QRect &rect, int line, bool hasFocus) const
{
    // Half a line at the foot would only look broken.
    if (rect.bottom() > viewport()->height() && rect.top() > 0)
        return;
    const Theme &theme = m_appearance.theme();

    const QRectF band(rect.left() + gutterWidth - 4, rect.top(), viewport()->width() - gutterWidth,
                      rect.height());
    if (line == markedLine()) {
        paintLineMark(painter, band, theme, m_event);
    } else if (line == m_listing.resumeLine && m_resumes) {
        drawRoundedBox(painter, band, Qt::transparent, theme.accent, 1.5, 4);
        painter.setPen(theme.accent);
        painter.setFont(sizedFont(std::max(12.0, font().pixelSize() * 0.75), QFont::DemiBold));
        //: A tag on the line of code at which the search goes on after a backtrack.
        const QString tag = tr("resumes");
        const int taken = fontMetrics().horizontalAdvance(piecesOf(line).first());
        if (taken + painter.fontMetrics().horizontalAdvance(tag) + 16 <= band.width())
            painter.drawText(band.adjusted(0, 0, -6, 0), Qt::AlignRight | Qt::AlignVCenter, tag);
    }
    if (hasFocus)
        drawRoundedBox(painter, rect, Qt::transparent, theme.text, 1, 2);
    if (m_breakpoints.has(m_listing.lineOf.key(line, Event::Start)))
        drawRoundedBox(painter, QRectF(rect.left() + 2, rect.center().y() - 5, 12, 12),
                       theme.attack, theme.attack, 1, 6);

    QPointF at(rect.left() + gutterWidth, rect.top() + 1.5 + QFontMetricsF(font()).ascent());
    bool isInComment = false;
    for (const QString &piece : piecesOf(line)) {
        if (isInComment) {
            painter.setPen(theme.mutedText);
            painter.drawText(at, piece);
        } else {
            m_painter->paintLine(painter, at, piece, font(), theme);
        }
        isInComment = isInComment || piece.contains(m_commentMark);
        at.ry() += fontMetrics().height();
    }
}

void CodeView::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        toggleBreakpoint(currentRow());
    else
        QListWidget::keyPressEvent(event);
}

void CodeView::showEvent(QShowEvent *event)
{
    QListWidget::showEvent(event);
    m_transport.setOption(&PlaybackOptions::breakpoints, m_breakpoints);
}

// With the code out of sight, nothing would tell why the play has paused.
void CodeView::hideEvent(QHideEvent *event)
{
    QListWidget::hideEvent(event);
    if (!event->spontaneous())
        m_transport.setOption(&PlaybackOptions::breakpoints, EventSet());
}

void CodeView::resizeEvent(QResizeEvent *event)
{
    QListWidget::resizeEvent(event);
    fitType();
}

} // namespace nqueens
