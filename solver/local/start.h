#pragma once

#include "base/random.h"
#include "base/task.h"
#include "local/board.h"
#include "local/setup.h"

namespace nqueens::local {

// A random start puts each queen anywhere in its row. A greedy one puts each in turn, from the top,
// on a square that the given queens and those above attack least.
Board drawStart(const Setup &setup, Random &random, const Task &task);

} // namespace nqueens::local
