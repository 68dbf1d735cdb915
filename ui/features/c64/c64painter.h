#pragma once

#include "c64/printout.h"
#include "features/c64/c64facts.h"
#include "features/c64/c64screen.h"
#include "show/scene.h"

namespace nqueens {

// Forty characters or fewer a line, and no more lines than the screen has.
struct C64Text
{
    QStringList lines;
    std::optional<QPoint> cursor; // blinks
    std::optional<QPoint> square; // the one that the step is about

    // Wraps long lines and scrolls so that the line `focus` is in view.
    static C64Text fitted(const c64::Lines &lines, std::size_t focus);
};

C64Text c64StepText(const Scene &scene, const Position &position, const C64Facts &facts);
C64Text c64PromptText(const c64::Lines &lines);

C64Screen drawC64Text(const C64Text &text, bool isCursorOn);
C64Screen drawC64Graphics(const Scene &scene, const Frame &frame, const C64Facts &facts);

// Whichever of the two displays the scene asks for.
C64Screen drawC64(const Scene &scene, const Frame &frame, const C64Facts &facts,
                  bool isCursorOn = true);

} // namespace nqueens
