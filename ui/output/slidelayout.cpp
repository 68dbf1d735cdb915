#include "output/slidelayout.h"

#include "core/failure.h"
#include "core/text.h"
#include "show/boardlayout.h"
#include "show/prose.h"

namespace nqueens {
namespace {

constexpr QRectF header(32, 16, 896, 24);
constexpr QRectF slideBody(32, 52, 896, 472);
constexpr double slideGap = 12;
constexpr QRectF textColumn(530, slideBody.top(), slideBody.right() - 530, slideBody.height());
constexpr int smallestNote = 10;

// The room for a note of usual length, and for the longest.
QSizeF noteBox(bool hasPanes, bool isUtmost)
{
    return hasPanes ? QSizeF(slideBody.width(), isUtmost ? 230 : 88)
                    : QSizeF(textColumn.width(), isUtmost ? 370 : 300);
}

double heightOf(const QString &text, int size, double width, QFont::Weight weight = QFont::Normal)
{
    return Prose(text, sizedFont(size, weight), width).height();
}

// Returns where the text ends.
double paintText(QPainter &painter, const QRectF &area, const QString &text, const QFont &font,
                 const QColor &ink, Qt::Alignment alignment = Qt::AlignLeading)
{
    const Prose prose(text, font, area.width(), alignment);
    painter.setPen(ink);
    prose.paint(painter, area.topLeft());
    return area.top() + prose.height();
}

void paintCaption(QPainter &painter, QRectF area, const Shot &shot, int headline, int detail,
                  Qt::Alignment alignment)
{
    const Theme &theme = *shot.pageTheme;
    const Sentence sentence = shot.sentence();
    area.setTop(paintText(painter, area, sentence.headline, sizedFont(headline, QFont::Bold),
                          shot.position.event == Event::Solution ? theme.solution : theme.text,
                          alignment)
                + 2);
    paintText(painter, area, sentence.detail, sizedFont(detail), theme.mutedText, alignment);
}

} // namespace

Slides::Slides(std::shared_ptr<const Storyboard> story)
    : m_story(std::move(story)), m_abovePanes(typeFor(true)), m_besideBoard(typeFor(false))
{
    for (const Shot &shot : m_story->shots) {
        const QSizeF box = noteBox(!shot.panes.empty(), true);
        if (shot.note && heightOf(*shot.note, noteSizeOf(shot), box.width()) > box.height())
            throw Failure(
                Text::tr("%1: The text is too long for a slide. Shorten it, or make a web page.")
                    .arg(shot.label));
    }
}

Slides::Type Slides::typeFor(bool hasPanes) const
{
    QStringList notes;
    QStringList headlines;
    QStringList details;
    for (const Shot &shot : m_story->shots) {
        if (shot.panes.empty() == hasPanes)
            continue;
        if (shot.note)
            notes << *shot.note;
        const Sentence sentence = shot.sentence();
        headlines << sentence.headline;
        details << sentence.detail;
    }
    headlines.removeDuplicates();
    details.removeDuplicates();

    // Under a note, the sentence steps back.
    const QSizeF box = noteBox(hasPanes, false);
    const int most = !notes.isEmpty() ? 16 : hasPanes ? 23 : 26;
    const double lines = hasPanes ? 1.4 : 4;
    Type type{.note = sizeThatFits(notes, box, hasPanes ? 22 : 27, 18),
              .headline =
                  sizeThatFits(headlines, {box.width(), most * lines}, most, 14, QFont::Bold),
              .detail = sizeThatFits(details, {box.width(), most * lines}, most * 4 / 5 + 2, 13)};
    for (const QString &note : std::as_const(notes))
        type.noteHeight = std::max(type.noteHeight,
                                   std::min(box.height(), heightOf(note, type.note, box.width())));
    double headlineHeight = 0;
    for (const QString &headline : std::as_const(headlines))
        headlineHeight =
            std::max(headlineHeight, heightOf(headline, type.headline, box.width(), QFont::Bold));
    for (const QString &detail : std::as_const(details))
        type.sentenceHeight = std::max(type.sentenceHeight,
                                       headlineHeight + heightOf(detail, type.detail, box.width()));
    return type;
}

// Smaller than the others only for a note that would otherwise crowd out the board.
int Slides::noteSizeOf(const Shot &shot) const
{
    const bool hasPanes = !shot.panes.empty();
    return sizeThatFits({shot.note.value_or(QString())}, noteBox(hasPanes, true),
                        (hasPanes ? m_abovePanes : m_besideBoard).note, smallestNote);
}

void Slides::paintHeader(QPainter &painter, int item) const
{
    const Shot &shot = m_story->shots[item];
    const Theme &theme = *shot.pageTheme;
    const QFont font = sizedFont(15, QFont::DemiBold);
    const QFontMetricsF metrics(font);
    painter.fillRect(QRectF({}, size), theme.surface);
    painter.fillRect(QRectF(0, 0, size.width(), 4), theme.accentSoft);
    painter.fillRect(QRectF(0, 0, size.width() * (item + 1) / m_story->count(), 4), theme.accent);
    painter.setFont(font);
    painter.setPen(theme.accent);
    painter.drawText(
        header, Qt::AlignLeft | Qt::AlignVCenter,
        metrics.elidedText(m_story->title, Qt::ElideRight,
                           header.width() - metrics.horizontalAdvance(shot.label) - 2 * slideGap));
    painter.setPen(theme.mutedText);
    painter.drawText(header, Qt::AlignRight | Qt::AlignVCenter, shot.label);
}

void Slides::paintWithPanes(QPainter &painter, int item, double fraction) const
{
    const Shot &shot = m_story->shots[item];
    const Type &type = m_abovePanes;
    QRectF room = slideBody;
    if (shot.note) {
        const double end =
            paintText(painter, room, *shot.note, sizedFont(noteSizeOf(shot)), shot.pageTheme->text);
        room.setTop(std::max(end, room.top() + type.noteHeight) + slideGap);
    }
    if (shot.hasBoard && type.sentenceHeight > 0) {
        room.setBottom(room.bottom() - type.sentenceHeight - slideGap);
        paintCaption(painter, room.translated(0, room.height() + slideGap), shot, type.headline,
                     type.detail, Qt::AlignHCenter);
    }
    m_story->paintBoardAndPanes(painter, room, item, fraction);
}

void Slides::paintBesideText(QPainter &painter, int item, double fraction) const
{
    const Shot &shot = m_story->shots[item];
    const Type &type = m_besideBoard;
    const bool hasText = shot.note || type.sentenceHeight > 0;
    m_story->paintBoard(
        painter,
        hasText ? QRectF(slideBody.topLeft(), QSizeF(slideBody.height(), slideBody.height()))
                : slideBody,
        item, fraction);

    const QString note = shot.note.value_or(QString());
    const int noteSize = noteSizeOf(shot);
    const double noteHeight =
        shot.note
            ? std::max(type.noteHeight, heightOf(note, noteSize, textColumn.width())) + 2 * slideGap
            : 0;
    QRectF room = textColumn;
    room.setTop(std::max(room.top(), room.center().y() - (noteHeight + type.sentenceHeight) / 2));
    paintText(painter, room, note, sizedFont(noteSize), shot.pageTheme->text);
    room.setTop(room.top() + noteHeight);
    if (shot.note && type.sentenceHeight > 0)
        painter.fillRect(QRectF(room.left(), room.top() - slideGap, room.width(), 1),
                         shot.pageTheme->border);
    paintCaption(painter, room, shot, type.headline, type.detail, Qt::AlignLeading);
}

void Slides::paint(QPainter &painter, int item, double fraction) const
{
    paintHeader(painter, item);
    if (m_story->shots[item].panes.empty())
        paintBesideText(painter, item, fraction);
    else
        paintWithPanes(painter, item, fraction);
}

Pages Slides::pages() const
{
    return {m_story->title, size, m_story->pageTheme().surface, m_story->count(),
            [slides = *this](QPainter &painter, int page) { slides.paint(painter, page); }};
}

} // namespace nqueens
