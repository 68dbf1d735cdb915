#pragma once

#include "backtracking/code/listing.h"
#include "local/setup.h"
#include "local/step.h"

namespace nqueens {

// The ids of the languages in resources/repair. Each file has an opening, and a section for each
// start and each method.
QStringList repairLanguages();

// Which of a listing's marks a step has: a move is a place, a stay or a refusal a reject, a restart
// a remove, and an unsolved ending a backtrack.
Event markOf(const local::RepairStep &step);

Listing repairListing(const QString &language, const local::Setup &setup, Convention convention);

} // namespace nqueens
