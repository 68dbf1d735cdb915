#pragma once

#include "features/c64/c64facts.h"
#include "show/scene.h"

#include <QPainter>

namespace nqueens {

// A pane as it is at one step.
struct Figure
{
    QString title;
    double share = 1; // of the width, against the panes beside it
    std::function<void(QPainter &painter, const QRectF &area)> paint;
};

// One moment of an export, with all that it takes to paint it.
struct Slide
{
    Scene scene;
    Position position;
    QString label; // such as "Step 7"
    // For a solution that stands on its own: its columns. Its small board shows no marks.
    std::optional<QString> columns;

    // Of the text and the panes. It differs from the scene's where only the board is a C64's.
    const Theme *pageTheme = scene.theme;
    std::vector<Figure> panes;
    bool hasBoard = true;        // or else the panes take its place
    std::optional<QString> note; // of a lesson

    C64Facts facts;                   // only for a depiction that needs them
    std::optional<double> c64Seconds; // that the C64 takes from this step to the next slide

    // 1 for a single pane of the usual width.
    double paneShares() const
    {
        double shares = 0;
        for (const Figure &pane : panes)
            shares += pane.share;
        return shares;
    }

    // Empty where it is not shown.
    Sentence sentence() const
    {
        return scene.showsSentence && hasBoard ? scene.narrator().describe(position) : Sentence();
    }
};

} // namespace nqueens
