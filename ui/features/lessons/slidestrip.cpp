#include "features/lessons/slidestrip.h"

#include "core/numbers.h"
#include "show/prose.h"
#include "show/theme.h"
#include <QDropEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace nqueens {
namespace {

constexpr QSize thumbnailSize(176, 99);
constexpr QMargins thumbnailMargins(30, 6, 6, 6);
constexpr qsizetype longestExcerpt = 200;

class ThumbnailDelegate final : public QStyledItemDelegate
{
public:
    ThumbnailDelegate(SlideDeck &deck, QObject *parent) : QStyledItemDelegate(parent), m_deck(deck)
    {}

    QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const override
    {
        return thumbnailSize.grownBy(thumbnailMargins);
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const QPalette &colours = option.palette;
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        const QRect frame(option.rect.topLeft()
                              + QPoint(thumbnailMargins.left(), thumbnailMargins.top()),
                          thumbnailSize);
        const SlideDeck::Picture picture = m_deck.pictureOf(index.row());
        painter->save();
        painter->fillRect(option.rect, isSelected ? colours.midlight() : colours.base());
        painter->setPen(colours.text().color());
        const QRect gutter(option.rect.left(), frame.top(), thumbnailMargins.left(),
                           frame.height());
        painter->drawText(gutter, Qt::AlignHCenter | Qt::AlignTop, formatCount(index.row() + 1));
        if (picture.image.isNull())
            painter->drawText(frame.adjusted(6, 4, -6, -4), Qt::TextWordWrap,
                              index.data().toString());
        else
            painter->drawImage(
                frame, picture.image.scaled(thumbnailSize * painter->device()->devicePixelRatio(),
                                            Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        drawRoundedBox(*painter, frame, Qt::transparent,
                       (isSelected ? colours.highlight() : colours.mid()).color(),
                       isSelected ? 2 : 1, 2);
        if (!picture.isReadable) {
            const QRectF badge(gutter.center().x() - 9, gutter.bottom() - 20, 20, 20);
            drawRoundedBox(*painter, badge, colours.brightText().color(),
                           colours.brightText().color(), 1, 9);
            painter->setPen(colours.base().color());
            drawFittedText(*painter, badge, "!", sizedFont(14, QFont::Bold));
        }
        painter->restore();
    }

private:
    SlideDeck &m_deck;
};

} // namespace

SlideStrip::SlideStrip(const LessonPlayer &player, SlideDeck &deck) : m_player(player)
{
    setItemDelegate(new ThumbnailDelegate(deck, this));
    setUniformItemSizes(true);
    setDragDropMode(InternalMove);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedWidth(thumbnailSize.grownBy(thumbnailMargins).width()
                  + verticalScrollBar()->sizeHint().width() + 2 * frameWidth());
    setAccessibleName(tr("Slides"));
    setAccessibleDescription(tr("In the order in which the lesson shows them"));
    connect(&deck, &SlideDeck::changed, viewport(), qOverload<>(&QWidget::update));
}

void SlideStrip::followLesson()
{
    const QList<Note> &notes = m_player.lesson().notes;
    if (std::exchange(m_listed, notes) == notes)
        return;
    const QSignalBlocker quiet(this);
    const int row = currentRow();
    while (count() > notes.size())
        delete item(count() - 1);
    for (int at = 0; at < notes.size(); ++at)
        (at < count() ? item(at) : new QListWidgetItem(this))
            ->setText(notes[at].text.left(longestExcerpt).simplified());
    setCurrentRow(std::min(std::max(row, 0), count() - 1));
}

// The lesson has the order, so the list itself moves nothing.
void SlideStrip::dropEvent(QDropEvent *event)
{
    const int under = indexAt(event->position().toPoint()).row();
    const int gap = under < 0 ? count() : under + (dropIndicatorPosition() == BelowItem ? 1 : 0);
    const int from = currentRow();
    event->setDropAction(Qt::IgnoreAction);
    stopAutoScroll();
    setState(NoState);
    if (const int to = gap > from ? gap - 1 : gap; from >= 0 && to != from)
        emit moveRequested(from, to);
}

} // namespace nqueens
