#include "output/slidelayout.h"

#include "core/failure.h"
#include "core/text.h"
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

void paintCaption(QPainter &painter, QRectF area, const Slide &slide, int headline, int detail,
                  Qt::Alignment alignment)
{
    const Theme &theme = *slide.theme;
    const Sentence sentence = slide.sentence;
    area.setTop(paintText(painter, area, sentence.headline, sizedFont(headline, QFont::Bold),
                          sentence.isGoodNews ? theme.solution : theme.text, alignment)
                + 2);
    paintText(painter, area, sentence.detail, sizedFont(detail), theme.mutedText, alignment);
}

} // namespace

SlideLayout::SlideLayout(std::shared_ptr<const Storyboard> story)
    : m_story(std::move(story)), m_abovePanes(typeFor(true)), m_besideBoard(typeFor(false))
{
    for (const Slide &slide : m_story->slides) {
        const QSizeF box = noteBox(!slide.panes.empty(), true);
        if (slide.note && heightOf(*slide.note, noteSizeOf(slide), box.width()) > box.height())
            throw Failure(
                Text::tr("%1: The text is too long for a slide. Shorten it, or make a web page.")
                    .arg(slide.label));
    }
}

SlideLayout::Type SlideLayout::typeFor(bool hasPanes) const
{
    QStringList notes;
    QStringList headlines;
    QStringList details;
    for (const Slide &slide : m_story->slides) {
        if (slide.panes.empty() == hasPanes)
            continue;
        if (slide.note)
            notes << *slide.note;
        const Sentence sentence = slide.sentence;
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
int SlideLayout::noteSizeOf(const Slide &slide) const
{
    const bool hasPanes = !slide.panes.empty();
    return sizeThatFits({slide.note.value_or(QString())}, noteBox(hasPanes, true),
                        (hasPanes ? m_abovePanes : m_besideBoard).note, smallestNote);
}

void SlideLayout::paintHeader(QPainter &painter, int item) const
{
    const Slide &slide = m_story->slides[item];
    const Theme &theme = *slide.theme;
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
                           header.width() - metrics.horizontalAdvance(slide.label) - 2 * slideGap));
    painter.setPen(theme.mutedText);
    painter.drawText(header, Qt::AlignRight | Qt::AlignVCenter, slide.label);
}

void SlideLayout::paintWithPanes(QPainter &painter, int item, double fraction) const
{
    const Slide &slide = m_story->slides[item];
    const Type &type = m_abovePanes;
    QRectF room = slideBody;
    if (slide.note) {
        const double end =
            paintText(painter, room, *slide.note, sizedFont(noteSizeOf(slide)), slide.theme->text);
        room.setTop(std::max(end, room.top() + type.noteHeight) + slideGap);
    }
    if (slide.board && type.sentenceHeight > 0) {
        room.setBottom(room.bottom() - type.sentenceHeight - slideGap);
        paintCaption(painter, room.translated(0, room.height() + slideGap), slide, type.headline,
                     type.detail, Qt::AlignHCenter);
    }
    slide.paintFigures(painter, room, fraction);
}

void SlideLayout::paintBesideText(QPainter &painter, int item, double fraction) const
{
    const Slide &slide = m_story->slides[item];
    const Type &type = m_besideBoard;
    const bool hasText = slide.note || type.sentenceHeight > 0;
    slide.board->paint(
        painter,
        hasText ? QRectF(slideBody.topLeft(), QSizeF(slideBody.height(), slideBody.height()))
                : slideBody,
        fraction);

    const QString note = slide.note.value_or(QString());
    const int noteSize = noteSizeOf(slide);
    const double noteHeight =
        slide.note
            ? std::max(type.noteHeight, heightOf(note, noteSize, textColumn.width())) + 2 * slideGap
            : 0;
    QRectF room = textColumn;
    room.setTop(std::max(room.top(), room.center().y() - (noteHeight + type.sentenceHeight) / 2));
    paintText(painter, room, note, sizedFont(noteSize), slide.theme->text);
    room.setTop(room.top() + noteHeight);
    if (slide.note && type.sentenceHeight > 0)
        painter.fillRect(QRectF(room.left(), room.top() - slideGap, room.width(), 1),
                         slide.theme->border);
    paintCaption(painter, room, slide, type.headline, type.detail, Qt::AlignLeading);
}

void SlideLayout::paint(QPainter &painter, int item, double fraction) const
{
    paintHeader(painter, item);
    if (m_story->slides[item].panes.empty())
        paintBesideText(painter, item, fraction);
    else
        paintWithPanes(painter, item, fraction);
}

Pages SlideLayout::pages() const
{
    return {m_story->title, size, m_story->pageTheme().surface, m_story->count(),
            [slides = *this](QPainter &painter, int page) { slides.paint(painter, page); }};
}

} // namespace nqueens
