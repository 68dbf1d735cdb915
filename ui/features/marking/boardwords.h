#pragma once

#include "answers/writtenboard.h"
#include "features/marking/marking.h"

// What is said and shown of a board that a student wrote.
namespace nqueens {

Numbering numberingOf(const WrittenBoard &written);
// It completes "Read as %1."
QString readingOf(const WrittenBoard &written, Fill fill);
Marking::Board sampleOf(Marking::Board::Kind kind, int line, const WrittenBoard &written,
                        const Puzzle &puzzle);
// Why it is no solution of that size, or of the puzzle if there is one.
QString faultOf(const WrittenBoard &written, int size, const Puzzle *puzzle);

} // namespace nqueens
