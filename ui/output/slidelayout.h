#pragma once

#include "output/pages.h"
#include "output/storyboard.h"
#include <memory>

namespace nqueens {

// Where a slide's note, figures and sentence go on a screen or a page of any shape. Nothing moves
// from one step to the next.
class SlideLayout
{
public:
    // That of exported slides. Every shape is laid out in units that give it the same area.
    static constexpr QSizeF usualSize{960, 540};

    // What a slide says of the whole that it belongs to.
    struct Heading
    {
        QString title;
        double progress = 0;
    };

    // The slide must outlive it.
    explicit SlideLayout(const Slide &slide, const QSizeF &size = usualSize);

    // Whether there is room for the note at all, and whether the back of a room can read it all.
    bool fits() const { return m_fits; }
    bool isReadable() const;
    // Empty for a slide without a board.
    QRectF board() const;

    // With a fraction below 1, on the way from the slide before.
    void paint(QPainter &painter, const Heading &heading, double fraction = 1) const;

private:
    void placeBeside(const QRectF &body);
    void placeAbove(const QRectF &body);
    // Returns the height that it takes, which is at least the usual one.
    double fitNote(double width, double usualHeight, double mostHeight, int largest);
    void paintEdges(QPainter &painter, const Heading &heading) const;
    void paintSentence(QPainter &painter) const;

    const Slide &m_slide;
    double m_scale;
    QRectF m_page;
    QRectF m_note;
    QRectF m_figures;
    QRectF m_sentence;
    int m_noteSize = 0;
    int m_sentenceSize = 0;
    bool m_isBeside = false;
    bool m_fits = true;
};

void paintTitleSlide(QPainter &painter, const QSizeF &size, const Theme &theme,
                     const QString &title);

// Throws a Failure for a note that no slide can hold.
Pages layOutSlides(const std::shared_ptr<const Storyboard> &story);

} // namespace nqueens
