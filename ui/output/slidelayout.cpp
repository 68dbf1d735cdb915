#include "output/slidelayout.h"

#include "core/failure.h"
#include "core/text.h"
#include "show/boardcanvas.h"
#include "show/prose.h"
#include <cmath>

namespace nqueens {
namespace {

constexpr QMarginsF slideMargins(28, 46, 28, 30);
constexpr double slideGap = 10;
constexpr int smallestNote = 10;
constexpr int smallestReadableNote = 17;
constexpr double smallestReadableFigure = 10;

double unitsScale(const QSizeF &size)
{
    const QSizeF usual = SlideLayout::usualSize;
    return std::sqrt(std::max(1.0, size.width() * size.height())
                     / (usual.width() * usual.height()));
}

// As large as fits the area. Returns where the text ends.
double paintText(QPainter &painter, const QRectF &area, const QString &text, int largest,
                 QFont::Weight weight, Qt::Alignment alignment)
{
    const RichText plain = RichText::plain(text);
    const Prose prose(
        plain, sizedFont(sizeThatFits(plain, area.size(), largest, smallestNote, weight), weight),
        area.width(), alignment);
    prose.paint(painter, area.topLeft());
    return area.top() + prose.height();
}

} // namespace

SlideLayout::SlideLayout(const Slide &slide, const QSizeF &size)
    : m_slide(slide), m_scale(unitsScale(size)), m_page({}, size / m_scale),
      m_isBeside(slide.hasOnlyABoard() && m_page.width() > 1.2 * m_page.height()
                 && (slide.note || slide.board->aspect == 1)
                 && (slide.note || slide.sentence != Sentence()))
{
    if (m_isBeside)
        placeBeside(m_page - slideMargins);
    else
        placeAbove(m_page - slideMargins);
}

double SlideLayout::fitNote(double width, double usualHeight, double mostHeight, int largest)
{
    const RichText note = m_slide.note.value_or(RichText());
    m_noteSize = sizeThatFits(note, {width, usualHeight}, largest, smallestReadableNote + 1);
    m_noteSize = sizeThatFits(note, {width, mostHeight}, m_noteSize, smallestNote);
    const double height = Prose(note, sizedFont(m_noteSize), width).height();
    m_fits = height <= mostHeight;
    return std::clamp(height, usualHeight, mostHeight);
}

void SlideLayout::placeBeside(const QRectF &body)
{
    m_figures = body;
    m_figures.setWidth(std::min(body.height() / m_slide.board->aspect, 0.6 * body.width()));
    const double height = m_figures.width() * m_slide.board->aspect;
    const QRectF column(
        QPointF(m_figures.right() + 2.5 * slideGap,
                body.center().y() - std::max(height, 0.85 * body.height()) / 2 + slideGap),
        body.bottomRight());
    if (!m_slide.note) {
        m_sentence = {column.left(), body.center().y() - 80, column.width(), 230};
        m_sentenceSize = 28;
        return;
    }
    m_note = column;
    m_note.setHeight(fitNote(column.width(), 0.66 * column.height(), column.height() - 80, 26));
    m_sentence = {m_note.bottomLeft() + QPointF(0, 2 * slideGap), column.bottomRight()};
    m_sentenceSize = 18;
}

void SlideLayout::placeAbove(const QRectF &body)
{
    m_figures = body;
    if (m_slide.note) {
        m_note = body;
        m_note.setHeight(fitNote(body.width(), 72'500 / body.width(), body.height() / 2, 22));
        m_figures.setTop(m_note.bottom() + slideGap / 2);
    }
    if (m_slide.sentence != Sentence()) {
        m_sentenceSize = m_slide.note ? 17 : 23;
        m_sentence = body;
        m_sentence.setTop(body.bottom() - 2.6 * m_sentenceSize);
        m_figures.setBottom(m_sentence.top() - slideGap / 2);
    }
}

bool SlideLayout::isReadable() const
{
    return (!m_slide.note || m_noteSize >= smallestReadableNote)
           && Figure::typeSize * m_slide.arrange(m_figures).scale >= smallestReadableFigure;
}

QRectF SlideLayout::board() const
{
    return m_slide.board ? QTransform::fromScale(m_scale, m_scale)
                               .mapRect(m_slide.arrange(m_figures).cells[0])
                         : QRectF();
}

void SlideLayout::paintEdges(QPainter &painter, const Heading &heading) const
{
    const Theme &theme = *m_slide.theme;
    const QFont font = sizedFont(15, QFont::DemiBold);
    const QFontMetricsF metrics(font);
    const QRectF body = m_page - slideMargins;
    const QRectF header(body.left(), 13, body.width(), 24);
    painter.fillRect(QRectF(0, 0, m_page.width(), 4), theme.accentSoft);
    painter.fillRect(QRectF(0, 0, m_page.width() * heading.progress, 4), theme.accent);
    painter.setFont(font);
    painter.setPen(theme.accent);
    painter.drawText(header, Qt::AlignLeft | Qt::AlignVCenter,
                     metrics.elidedText(heading.title, Qt::ElideRight,
                                        header.width() - metrics.horizontalAdvance(m_slide.label)
                                            - 2 * slideGap));
    painter.setPen(theme.mutedText);
    painter.drawText(header, Qt::AlignRight | Qt::AlignVCenter, m_slide.label);
    drawFittedText(painter, {body.bottomLeft(), QSizeF(body.width(), slideMargins.bottom() - 4)},
                   m_slide.counters, sizedFont(13));
}

void SlideLayout::paintSentence(QPainter &painter) const
{
    const Theme &theme = *m_slide.theme;
    const Sentence &sentence = m_slide.sentence;
    const Qt::Alignment alignment = m_isBeside ? Qt::AlignLeading : Qt::AlignHCenter;
    if (m_isBeside && m_slide.note && sentence != Sentence())
        painter.fillRect(
            QRectF(m_sentence.left(), m_sentence.top() - slideGap, m_sentence.width(), 1),
            theme.border);
    QRectF room = m_sentence;
    room.setHeight(0.52 * room.height());
    painter.setPen(sentence.isGoodNews ? theme.solution : theme.text);
    const double end =
        paintText(painter, room, sentence.headline, m_sentenceSize, QFont::Bold, alignment);
    painter.setPen(theme.mutedText);
    paintText(painter, {QPointF(room.left(), end + 1), m_sentence.bottomRight()}, sentence.detail,
              m_sentenceSize * 7 / 8 + 1, QFont::Normal, alignment);
}

void SlideLayout::paint(QPainter &painter, const Heading &heading, double fraction) const
{
    painter.save();
    painter.fillRect(QRectF({}, m_page.size() * m_scale), m_slide.theme->surface);
    painter.scale(m_scale, m_scale);
    paintEdges(painter, heading);
    m_slide.paintFigures(painter, m_figures, fraction);
    if (!m_sentence.isEmpty())
        paintSentence(painter);
    if (!m_fits)
        painter.setClipRect(m_note);
    painter.setPen(m_slide.theme->text);
    if (m_slide.note)
        Prose(*m_slide.note, sizedFont(m_noteSize), m_note.width())
            .paint(painter, m_note.topLeft());
    painter.restore();
}

void paintTitleSlide(QPainter &painter, const QSizeF &size, const Theme &theme,
                     const QString &title)
{
    const double scale = unitsScale(size);
    const QRectF page({}, size / scale);
    painter.save();
    painter.fillRect(QRectF({}, size), theme.surface);
    painter.scale(scale, scale);

    paintQueensOn(painter, {page.center() - QPointF(64, 166), QSizeF(128, 128)},
                  {Puzzle(1), {}, &theme}, {Square{}});
    painter.fillRect(QRectF(0, 0, page.width(), 4), theme.accent);
    painter.setPen(theme.text);
    paintText(painter, {60, page.center().y(), page.width() - 120, 200}, title, 46, QFont::Bold,
              Qt::AlignHCenter);
    painter.restore();
}

Pages layOutSlides(const std::shared_ptr<const Storyboard> &story)
{
    for (const Slide &slide : story->slides) {
        if (slide.note && !SlideLayout(slide).fits())
            throw Failure(
                Text::tr("%1: The text is too long for a slide. Shorten it, or make a web page.")
                    .arg(slide.label));
    }
    const int first = story->hasTitleSlide ? 1 : 0;
    return {story->title, SlideLayout::usualSize, story->pageTheme().surface,
            first + story->count(), [story, first](QPainter &painter, int page) {
                if (page < first)
                    paintTitleSlide(painter, SlideLayout::usualSize, story->pageTheme(),
                                    story->title);
                else
                    SlideLayout(story->slides[page - first])
                        .paint(painter, {story->title, (page - first + 1.0) / story->count()});
            }};
}

} // namespace nqueens
