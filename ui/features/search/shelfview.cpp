#include "features/search/shelfview.h"

#include "core/numbers.h"

#include <QHelpEvent>
#include <QToolTip>

#include <utility>

namespace nqueens {
namespace {

// With millions of solutions there are always newer ones, and the last row should not flicker.
constexpr int shelfRestMs = 200;

} // namespace

ShelfView::ShelfView(Playback &playback, const Appearance &appearance)
    : m_playback(playback), m_appearance(appearance)
{
    setAutoFillBackground(true);
    setMouseTracking(true);
    setAccessibleName(tr("Solutions found"));
    m_rest.setSingleShot(true);
    connect(&m_rest, &QTimer::timeout, this, &ShelfView::follow);
    connect(&playback, &Playback::stepped, this, &ShelfView::follow);
    connect(&playback, &Playback::conventionChanged, this, qOverload<>(&QWidget::update));
    connect(&playback, &Playback::searchChanged, this, [this] {
        m_finding.cancel();
        m_boards.clear();
        showFound(0);
        update();
    });
}

ShelfLayout ShelfView::layoutFor(Count found) const
{
    const Extent extent = m_playback.extent();
    const Count expected = extent.isComplete()
                               ? extent.furthest.counters.solutions
                               : static_cast<Count>(std::min(extent.solutions, 1e9));
    return {contentsRect(), m_playback.puzzle().size(), found, expected};
}

std::vector<Count> ShelfView::missingFrom(const ShelfLayout &shelf) const
{
    std::vector<Count> numbers;
    for (const ShelfLayout::Cell &cell : shelf.cells()) {
        if (!m_boards.contains(cell.number))
            numbers.push_back(cell.number);
    }
    return numbers;
}

void ShelfView::follow()
{
    if (!isVisible())
        return;
    const Position &position = m_playback.position();
    const Count found = position.counters.solutions;
    if (position.solution > 0)
        m_boards[position.solution] = position.queens;
    if (std::exchange(m_marked, position.solution) != position.solution)
        update();

    const std::vector<Count> missing = missingFrom(layoutFor(found));
    if (missing.empty()) {
        m_finding.cancel();
        showFound(found);
    } else if (!m_finding.isRunning() && !m_rest.isActive()) {
        m_finding.start([search = m_playback.search(),
                         missing](const Task &task) { return findShelved(*search, missing, task); },
                        [this, found](const ShelvedBoards &boards) {
                            m_boards.insert(boards.begin(), boards.end());
                            showFound(found);
                            update();
                            m_rest.start(shelfRestMs);
                        });
    }
}

void ShelfView::showFound(Count found)
{
    const ShelfLayout before = std::exchange(m_shelf, layoutFor(found));
    if (std::exchange(m_shown, found) != found || before.heading() != m_shelf.heading())
        update();
    // Only the first boards and the latest can be on the shelf.
    std::erase_if(m_boards, [found](const auto &board) {
        return board.first > ShelfLayout::mostCells + ShelfLayout::mostColumns
               && (board.first > found || found - board.first > ShelfLayout::mostColumns);
    });
}

std::optional<Count> ShelfView::numberAt(QPointF point) const
{
    for (const auto &[number, board] : m_shelf.cells()) {
        if (board.contains(point))
            return number;
    }
    return std::nullopt;
}

bool ShelfView::event(QEvent *event)
{
    if (event->type() == QEvent::Show || event->type() == QEvent::Resize
        || event->type() == QEvent::ContentsRectChange) {
        m_shelf = layoutFor(m_shown);
        follow();
    } else if (event->type() == QEvent::ToolTip) {
        const auto *help = static_cast<QHelpEvent *>(event);
        const std::optional<Count> number = numberAt(help->pos());
        QToolTip::showText(help->globalPos(),
                           number ? tr("Go to solution %1").arg(formatCount(*number)) : QString(),
                           this);
        return true;
    }
    return QWidget::event(event);
}

void ShelfView::paintEvent(QPaintEvent *event)
{
    QPainter painter(this);
    painter.setClipRect(event->rect());
    m_shelf.paint(painter, m_playback.scene(m_appearance), m_boards, m_marked);
}

void ShelfView::mouseMoveEvent(QMouseEvent *event)
{
    setCursor(numberAt(event->position()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void ShelfView::mouseReleaseEvent(QMouseEvent *event)
{
    if (const std::optional<Count> number = numberAt(event->position());
        number && event->button() == Qt::LeftButton)
        m_playback.seek({.solution = *number});
}

} // namespace nqueens
