#pragma once

#include "c64/printout.h"
#include "core/language.h"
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

// Words that are too long for a line get a hyphen.
QStringList c64Wrapped(const QString &text, int columns);
// A language in another script stays English, as the machine did. Null for any other.
std::unique_ptr<InEnglish> inC64Language();

C64Screen drawC64Text(const C64Text &text, bool isCursorOn, C64Colour ink = C64Colour::White);
C64Screen drawC64Graphics(const Scene &scene, const Frame &frame, const C64Facts &facts);

// The end of a run, with its time on three machines side by side.
C64Screen drawC64Finish(const Scene &scene, const Position &end, const C64Times &times,
                        const C64Reading &reading, bool isCursorOn);

// Whichever of the two displays the scene asks for.
C64Screen drawC64(const Scene &scene, const Frame &frame, const C64Facts &facts,
                  bool isCursorOn = true);

} // namespace nqueens
