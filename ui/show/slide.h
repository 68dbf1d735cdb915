#pragma once

#include "show/arrangement.h"
#include "show/boardpicture.h"
#include "show/figure.h"
#include "show/richtext.h"

namespace nqueens {

// One moment as a class sees it: a note, some figures and a sentence.
struct Slide
{
    using PictureAt = std::function<BoardPicture(double fraction)>;

    const Theme *theme = nullptr;      // of the text and the panes
    QString label = {};                // such as "Step 7"
    std::optional<RichText> note = {}; // empty between two notes
    Sentence sentence = {};            // empty where it is not shown
    QString counters = {};
    std::optional<Figure> board = {};
    std::vector<Figure> panes = {};

    // For a slide with only a board: all of it as one picture, and small among many.
    Figure alone = {};
    Figure::Paint thumbnail = {};
    QString caption = {};
    std::function<BoardPicture()> standing = {}; // its board, with only the queens that stand on it

    // For an animation. Slides of one kind have about the same colours.
    double seconds = 0;
    double guidedSeconds = 0; // for a web page, whose reader chooses the speed
    int kind = 0;

    static Slide ofBoard(PictureAt picture);

    // Then its text can stand beside it.
    bool hasOnlyABoard() const;
    // The board first, if it has one.
    Arrangement arrange(const QRectF &area) const;
    void paintFigures(QPainter &painter, const QRectF &area, double fraction = 1) const;
};

// Where the figure of a board has its squares.
QRectF squaresIn(const QRectF &area, const BoardPicture &picture);

} // namespace nqueens
