#pragma once

#include "output/storyboard.h"

namespace nqueens {

// A storyboard's slides as small boards, with their captions all in one size.
class Thumbnails
{
public:
    explicit Thumbnails(std::shared_ptr<const Storyboard> story);

    // Height over width, of a small board with its captions.
    double aspect() const;
    // Up to `count` of them from `first` on, in rows.
    void paintGrid(QPainter &painter, const QRectF &area, int columns, int first, int count) const;

private:
    void paint(QPainter &painter, const QRectF &cell, const Slide &slide) const;

    std::shared_ptr<const Storyboard> m_story;
    QFont m_labelFont;
    QFont m_captionFont;
};

} // namespace nqueens
