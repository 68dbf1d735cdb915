#pragma once

#include "base/random.h"
#include "local/board.h"
#include "local/setup.h"
#include "local/step.h"

#include <memory>

namespace nqueens::local {

// How a method chooses its steps. While a rule lives, nothing else may move its board's queens.
class Rule
{
public:
    virtual ~Rule() = default;

    // Why it cannot step from this board, which has pairs; or None.
    virtual Ending obstacle() const { return Ending::None; }
    // Makes a step, which has this many before it since the last start.
    virtual RepairStep step(Count stepsBefore, Random &random) = 0;
};

// It refers to both for as long as it lives.
std::unique_ptr<Rule> makeRule(const Setup &setup, Board &board);

int leastAttacksIn(int row, const Setup &setup, const Board &board);

// The moves that give the fewest pairs, in reading order. Staying put is no move.
struct BestMoves
{
    BestMoves(const Setup &setup, const Board &board);

    Count pairs = unlimited;
    std::vector<Square> targets;
};

} // namespace nqueens::local
