#pragma once

#include "backtracking/collection.h"
#include "backtracking/openlesson.h"
#include "backtracking/playback.h"
#include "output/document.h"
#include "output/request.h"
#include "output/skin.h"
#include "show/transports.h"
#include "widgets/appearance.h"

namespace nqueens {

// All that the pages of a window share. It is made before the window and outlives it, so no widget
// can be left with a reference to a part that has gone.
class Stage : public QObject
{
    Q_OBJECT

public:
    Stage();

    virtual OpenLesson &lesson() = 0;
    // For the search and the look that the window has now.
    ExportRequest requestFor(std::shared_ptr<const Document> document, Count first = 1,
                             Count count = 1) const;

    Playback playback;
    CurrentView view;
    Appearance appearance{view};
    Transports transports{playback, view};
    Collection collection;
    const Skin *skin = nullptr;

signals:
    // Somebody wants to solve the puzzle by hand, and has clicked this square, as people see it.
    void gameBegun(nqueens::Square square);
    // Full boards from a file or the clipboard, as people see them: solutions of one size, or a
    // board whose queens attack each other.
    void solutionsOpened(const std::vector<nqueens::Queens> &solutions);
    void attemptOpened(const std::vector<nqueens::Square> &queens);
};

} // namespace nqueens
