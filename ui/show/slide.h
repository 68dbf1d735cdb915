#pragma once

#include "show/boardpicture.h"
#include "show/figure.h"

namespace nqueens {

// One moment as a class sees it: a note, some figures and a sentence.
struct Slide
{
    using PictureAt = std::function<BoardPicture(double fraction)>;

    const Theme *theme = nullptr; // of the text and the panes
    QString label = {};           // such as "Step 7"
    std::optional<QString> note = {};
    Sentence sentence = {}; // empty where it is not shown
    std::optional<Figure> board = {};
    std::vector<Figure> panes = {};

    // For a slide with only a board: all of it as one picture, and small among many.
    Figure alone = {};
    Figure::Paint thumbnail = {};
    QString caption = {};

    // For an animation. Slides of one kind have about the same colours.
    double seconds = 0;
    double guidedSeconds = 0; // for a web page, whose reader chooses the speed
    int kind = 0;

    static Slide ofBoard(PictureAt picture);

    // 1 for a single pane of the usual width.
    double paneShares() const;
    void paintFigures(QPainter &painter, const QRectF &area, double fraction = 1) const;
};

} // namespace nqueens
