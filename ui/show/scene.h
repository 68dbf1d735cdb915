#pragma once

#include "show/squarenames.h"
#include "show/theme.h"
#include "show/view.h"

namespace nqueens {

// All that a painter needs to know besides the frame.
struct Scene
{
    Puzzle puzzle; // as the search sees it
    Convention convention;
    const Theme *theme = &Theme::all().first();
    bool showsCoordinates = true;
    bool showsSentence = true;
    bool showsAttacked = true;
    bool showsTrails = true; // of a search that is too quick to follow
    C64Display c64Display = C64Display::Graphics;

    bool showsMarks = true;

    // Just the board and the queens.
    void makePlain() { showsCoordinates = showsSentence = showsAttacked = showsMarks = false; }
    SquareNames names() const { return {puzzle.size(), convention}; }
};

} // namespace nqueens
