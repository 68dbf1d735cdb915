#include "features/solutions/solutiongrid.h"

#include "board/symmetry.h"
#include "core/numbers.h"
#include "show/boardcanvas.h"
#include "show/prose.h"
#include "widgets/keypriority.h"

#include <QKeyEvent>
#include <QScrollBar>

#include <QToolTip>
#include <cmath>

namespace nqueens {
namespace {

constexpr int padding = 8;
constexpr int glideMs = 140;
constexpr double mostBarSteps = 1e9;

Selection only(Count position)
{
    Selection selection;
    selection.add(position);
    return selection;
}

// An arrow that goes round by a half or a quarter, and that fraction.
void paintTurnBadge(QPainter &painter, const QRectF &badge, int quarters, const Theme &theme)
{
    drawRoundedBox(painter, badge, theme.accent, theme.accent, 1, badge.height() / 2);
    const QColor ink = theme.inkOn(theme.accent);
    const double radius = badge.height() * 0.24;
    const QPointF centre(badge.left() + badge.height() * 0.55, badge.center().y());
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(centre);
    painter.scale(radius, radius);
    painter.setPen(QPen(ink, 0.36));
    painter.drawArc(QRectF(-1, -1, 2, 2), 90 * 16, 270 * 16);
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
    painter.drawPolygon(QPolygonF({{-0.1, -1.6}, {0.85, -1}, {-0.1, -0.4}}));
    painter.restore();
    painter.setPen(ink);
    drawFittedText(painter, badge.adjusted(badge.height() * 0.85, 0, -2, 0),
                   quarters == 1 ? QString("¼") : QString("½"),
                   sizedFont(badge.height() * 0.85, QFont::DemiBold));
}

} // namespace

SolutionGrid::SolutionGrid(const Playback &playback, SolutionBrowser &browser,
                           const Appearance &appearance, const Collection &collection)
    : m_playback(playback), m_browser(browser), m_appearance(appearance), m_collection(collection),
      m_bar(new QScrollBar(this)), m_selection(only(0))
{
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Solutions"));
    setMinimumSize(200, 120);
    m_glide.setDuration(glideMs);
    m_glide.setEasingCurve(QEasingCurve::OutCubic);
    connect(&m_glide, &QVariantAnimation::valueChanged, this, [this](const QVariant &offset) {
        if (m_glide.state() == QVariantAnimation::Running)
            scrollTo(offset.toDouble());
    });
    connect(m_bar, &QScrollBar::actionTriggered, this, [this](int action) {
        const double page = action == QScrollBar::SliderPageStepAdd   ? 1
                            : action == QScrollBar::SliderPageStepSub ? -1
                                                                      : 0;
        m_glide.stop();
        scrollTo(page != 0
                     ? m_offset + page * height()
                     : mostOffset() * m_bar->sliderPosition() / std::max(1, m_bar->maximum()));
    });
    connect(&browser, &SolutionBrowser::listReplaced, this, [this] {
        m_glide.stop();
        m_offset = 0;
        m_current = m_anchor = 0;
        m_selection = only(0);
        m_awaited.reset();
        refresh();
    });
    connect(&browser, &SolutionBrowser::changed, this, [this] {
        if (const std::optional<Selection> awaited = m_awaited)
            select(*awaited);
        refresh();
    });
    connect(&playback, &Playback::conventionChanged, this, qOverload<>(&QWidget::update));
}

void SolutionGrid::select(Count position, Qt::KeyboardModifiers keys)
{
    const bool adds = keys.testFlag(Qt::ControlModifier);
    if (keys.testFlag(Qt::ShiftModifier)) {
        if (!adds)
            m_selection = {};
        const auto [first, last] = std::minmax(position, m_anchor);
        m_selection.add(first, last - first + 1);
    } else if (!adds) {
        select(only(position));
        return;
    } else if (m_selection.contains(position) && m_selection.count() > 1) {
        m_selection.remove(position);
        position = m_anchor =
            m_selection.contains(m_current) ? m_current : m_selection.stretches().begin()->first;
    } else {
        m_selection.add(m_anchor = position);
    }
    moveTo(position);
}

void SolutionGrid::select(const Selection &selection)
{
    const auto [last, length] = *selection.stretches().rbegin();
    if (last + length > m_browser.count()) {
        m_awaited = selection;
        return;
    }
    m_selection = selection;
    moveTo(m_anchor = selection.stretches().begin()->first);
}

void SolutionGrid::moveTo(Count position)
{
    m_awaited.reset();
    m_current = position;
    setAccessibleDescription(
        (isCollected(position) ? tr("%1 of %2 selected, found by hand") : tr("%1 of %2 selected"))
            .arg(formatCount(position + 1), formatCount(m_browser.count())));
    reveal();
    emit currentChanged();
}

void SolutionGrid::setThumbnailSize(int pixels)
{
    m_thumbnailSize = pixels;
    reveal();
}

void SolutionGrid::setEmptyText(const QString &text)
{
    m_emptyText = text;
    if (m_browser.count() == 0)
        setAccessibleDescription(text);
    update();
}

int SolutionGrid::columns() const
{
    return std::max(1, (width() - m_bar->width()) / (m_thumbnailSize + 2 * padding));
}

QSizeF SolutionGrid::cellSize() const
{
    return {static_cast<double>(width() - m_bar->width()) / columns(),
            m_thumbnailSize + 1.5 * padding + fontMetrics().height() + 4};
}

double SolutionGrid::mostOffset() const
{
    const double rows = std::ceil(static_cast<double>(m_browser.count()) / columns());
    return std::max(0.0, rows * cellSize().height() - height());
}

QRectF SolutionGrid::cellOf(Count position) const
{
    const Count row = position / columns();
    const QSizeF cell = cellSize();
    return {QPointF(static_cast<double>(position % columns()) * cell.width(),
                    static_cast<double>(row) * cell.height() - m_offset),
            cell};
}

std::pair<Count, Count> SolutionGrid::inView() const
{
    const double rowHeight = cellSize().height();
    return {static_cast<Count>(m_offset / rowHeight) * columns(),
            static_cast<Count>(height() / rowHeight + 2) * columns()};
}

std::optional<Count> SolutionGrid::positionAt(QPointF point) const
{
    const auto [first, count] = inView();
    for (Count position = first; position < std::min(first + count, m_browser.count());
         ++position) {
        if (cellOf(position).contains(point))
            return position;
    }
    return std::nullopt;
}

void SolutionGrid::scrollTo(double offset)
{
    m_offset = std::round(offset);
    refresh();
}

void SolutionGrid::glideTo(double offset)
{
    m_glide.stop();
    if (!m_playback.options().isAnimated) {
        scrollTo(offset);
        return;
    }
    m_glide.setStartValue(m_offset);
    m_glide.setEndValue(std::clamp(offset, 0.0, mostOffset()));
    m_glide.start();
}

void SolutionGrid::reveal()
{
    const QRectF cell = cellOf(m_current);
    m_glide.stop();
    scrollTo(m_offset + std::min(cell.top(), std::max(0.0, cell.bottom() - height())));
}

void SolutionGrid::refresh()
{
    const double most = mostOffset();
    m_offset = std::clamp(m_offset, 0.0, most);
    const double stepsPerPixel = std::min(1.0, mostBarSteps / std::max(1.0, most));
    m_bar->setRange(0, static_cast<int>(most * stepsPerPixel));
    m_bar->setPageStep(std::max(1, static_cast<int>(height() * stepsPerPixel)));
    m_bar->setSingleStep(std::max(1, m_bar->pageStep() / 8));
    m_bar->setValue(qRound(m_offset * stepsPerPixel));
    m_bar->setEnabled(most > 0);
    m_browser.setVisibleRange(inView().first, isVisible() ? inView().second : 0);
    update();
}

bool SolutionGrid::isCollected(Count position) const
{
    const std::optional<SolutionBrowser::Entry> entry = m_browser.entry(position);
    return entry
           && m_collection.has(m_playback.convention().byRows()
                                   ? entry->queens
                                   : transformed(entry->queens, Symmetry::Transpose));
}

void SolutionGrid::paintCell(QPainter &painter, const Scene &scene, Count position) const
{
    const Theme &theme = *scene.theme;
    const QRectF cell = cellOf(position);
    const int size = scene.puzzle.size();
    const double side =
        m_thumbnailSize >= 6 * size ? m_thumbnailSize - m_thumbnailSize % size : m_thumbnailSize;
    const QRectF board(std::round(cell.center().x() - side / 2),
                       std::round(cell.top() + padding + (m_thumbnailSize - side) / 2), side, side);
    if (m_selection.contains(position)) {
        drawRoundedBox(
            painter,
            QRectF(board.left() - 6, board.top() - 6, side + 12, cell.bottom() - board.top() + 5),
            theme.accentSoft, theme.accent, position == m_current && hasFocus() ? 3 : 1.5);
    }
    const std::optional<SolutionBrowser::Entry> entry = m_browser.entry(position);
    paintQueensOn(painter, board, scene, (entry ? entry->queens : Queens{}).squares());

    QString number = formatCount(position + 1);
    if (!m_browser.filter().isEmpty())
        number = entry && entry->number ? formatCount(*entry->number) : QString("–");
    painter.setPen(theme.text);
    if (isCollected(position)) {
        drawRoundedBox(painter, board.adjusted(-3, -3, 3, 3), Qt::transparent, theme.solution, 3,
                       3);
        painter.setPen(theme.solution);
        number = tr("%1 ✓").arg(number);
    }
    QRectF label(board.bottomLeft(), QPointF(board.right(), cell.bottom() - 2));
    const int quarters = entry && size > 1 ? quartersToItself(entry->queens) : 4;
    const QSizeF badge =
        QSizeF(2.15, 1) * std::min<double>(fontMetrics().height(), label.height() - 4);
    if (quarters < 4)
        label.adjust(side > 3.5 * badge.width() ? badge.width() : 0, 0, -badge.width(), 0);
    drawFittedText(painter, label, number, sizedFont(fontMetrics().height() * 0.8));
    if (quarters < 4)
        paintTurnBadge(painter,
                       {QPointF(label.right(), label.center().y() - badge.height() / 2), badge},
                       quarters, theme);
}

void SolutionGrid::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const Scene scene = m_playback.scene(m_appearance);
    const auto [first, count] = inView();
    const Count end = std::min(first + count, m_browser.count());
    for (Count position = first; position < end; ++position)
        paintCell(painter, scene, position);
    if (end == 0) {
        painter.setPen(scene.theme->mutedText);
        painter.setFont(sizedFont(fontMetrics().height()));
        painter.drawText(rect().adjusted(20, 0, -20, 0),
                         static_cast<int>(Qt::AlignCenter) | Qt::TextWordWrap, m_emptyText);
    }
}

bool SolutionGrid::event(QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride
        && isNavigationKey(static_cast<QKeyEvent *>(event)->key())) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::ToolTip) {
        const auto *help = static_cast<QHelpEvent *>(event);
        QToolTip::showText(help->globalPos(), tipAt(help->pos()), this);
        return true;
    }
    return QWidget::event(event);
}

QString SolutionGrid::tipAt(QPoint point) const
{
    const std::optional<SolutionBrowser::Entry> entry =
        m_browser.entry(positionAt(point).value_or(unlimited));
    const int quarters = entry ? quartersToItself(entry->queens) : 4;
    return quarters == 1   ? tr("A quarter turn leaves this solution as it is.")
           : quarters == 2 ? tr("A half turn leaves this solution as it is.")
                           : QString();
}

void SolutionGrid::resizeEvent(QResizeEvent *event)
{
    const int barWidth = m_bar->sizeHint().width();
    m_bar->setGeometry(width() - barWidth, 0, barWidth, height());
    // The height also changes when a progress strip comes or goes, which must not move the view.
    if (event->oldSize().width() != width())
        reveal();
    else
        refresh();
}

void SolutionGrid::showEvent(QShowEvent *)
{
    refresh();
}

void SolutionGrid::hideEvent(QHideEvent *)
{
    refresh();
}

void SolutionGrid::wheelEvent(QWheelEvent *event)
{
    if (!event->pixelDelta().isNull() && event->phase() != Qt::NoScrollPhase) {
        scrollTo(m_offset - event->pixelDelta().y());
        return;
    }
    const double from =
        m_glide.state() == QVariantAnimation::Running ? m_glide.endValue().toDouble() : m_offset;
    glideTo(from
            - cellSize().height() * event->angleDelta().y()
                  / int{QWheelEvent::DefaultDeltasPerStep});
}

void SolutionGrid::keyPressEvent(QKeyEvent *event)
{
    const Count count = m_browser.count();
    const int key = event->key();
    if (count > 0 && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
        emit activated();
        return;
    }
    if (count == 0 || !isNavigationKey(key)) {
        event->ignore();
        return;
    }
    const Count page =
        std::max<Count>(1, static_cast<Count>(height() / cellSize().height())) * columns();
    const Count stride = key == Qt::Key_Left || key == Qt::Key_Right ? 1
                         : key == Qt::Key_Up || key == Qt::Key_Down  ? columns()
                         : key == Qt::Key_Home || key == Qt::Key_End ? count
                                                                     : page;
    const bool isBack =
        key == Qt::Key_Left || key == Qt::Key_Up || key == Qt::Key_PageUp || key == Qt::Key_Home;
    select(isBack ? m_current - std::min(m_current, stride)
                  : std::min(m_current + stride, count - 1),
           event->modifiers() & Qt::ShiftModifier);
}

void SolutionGrid::mousePressEvent(QMouseEvent *event)
{
    const std::optional<Count> position = positionAt(event->position());
    if (position && event->button() == Qt::LeftButton)
        select(*position, event->modifiers());
}

void SolutionGrid::contextMenuEvent(QContextMenuEvent *event)
{
    const bool isByMouse = event->reason() == QContextMenuEvent::Mouse;
    const std::optional<Count> position = isByMouse ? positionAt(event->pos()) : m_current;
    if (!position || *position >= m_browser.count())
        return;
    if (m_selection.contains(*position))
        moveTo(*position);
    else
        select(*position);
    emit menuRequested(isByMouse ? event->globalPos()
                                 : mapToGlobal(cellOf(*position).center().toPoint()));
}

void SolutionGrid::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton && event->modifiers() == Qt::NoModifier
        && positionAt(event->position()) == m_current)
        emit activated();
}

} // namespace nqueens
