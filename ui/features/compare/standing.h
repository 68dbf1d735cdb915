#pragma once

#include "backtracking/frame.h"
#include "board/convention.h"
#include "index/comparison.h"
#include "show/sentence.h"
#include <QCoreApplication>

namespace nqueens {

using Rivals = std::array<Method, 2>;

// Two searches of one puzzle, once each has placed equally many queens or has ended.
struct Standing
{
    Q_DECLARE_TR_FUNCTIONS(Standing)

public:
    struct Side
    {
        Frame frame;
        std::optional<Count> placedToFirst; // once it has found a solution

        const Position &position() const { return frame.after; }
        QString name() const;
        QString progress() const;
    };

    std::array<Side, 2> sides;
    bool isHurried = false; // It moves too fast for a sentence about each queen.

    bool isOver() const { return sides[0].position().isLast && sides[1].position().isLast; }
    Count placed() const;
    // Who is ahead, and the results so far at the first solution and at the end.
    Sentence verdict(Convention convention) const;
    // Whether the race has got far enough for a table of such results to give nothing away.
    bool reveals(Until until, int size) const;

private:
    // What the smarter method has just seen. Empty if it has nothing to tell.
    QString insight(Convention convention) const;
    QString lead(Convention convention) const;
    QString resultAtFirst() const;
    QString resultAtEnd() const;
};

} // namespace nqueens
