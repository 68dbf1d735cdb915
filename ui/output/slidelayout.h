#pragma once

#include "output/pages.h"
#include "output/storyboard.h"

namespace nqueens {

// A storyboard as slides: each slide's note, board, panes and sentence. The type is of one size
// throughout, and nothing moves from one slide to the next.
class SlideLayout
{
public:
    static constexpr QSizeF size{960, 540};

    // Throws a Failure for a note that no slide can hold.
    explicit SlideLayout(std::shared_ptr<const Storyboard> story);

    // With a fraction below 1, on the way from the slide before.
    void paint(QPainter &painter, int item, double fraction = 1) const;
    Pages pages() const;

private:
    // Sizes of type, and the room that the longest text then takes.
    struct Type
    {
        int note = 0;
        int headline = 0;
        int detail = 0;
        double noteHeight = 0;
        double sentenceHeight = 0;
    };

    Type typeFor(bool hasPanes) const;
    int noteSizeOf(const Slide &slide) const;
    void paintHeader(QPainter &painter, int item) const;
    void paintWithPanes(QPainter &painter, int item, double fraction) const;
    void paintBesideText(QPainter &painter, int item, double fraction) const;

    std::shared_ptr<const Storyboard> m_story;
    Type m_abovePanes;
    Type m_besideBoard;
};

} // namespace nqueens
