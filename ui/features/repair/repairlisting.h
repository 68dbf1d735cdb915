#pragma once

#include "backtracking/code/listing.h"
#include "local/setup.h"

namespace nqueens {

// The ids of the languages in resources/repair. Each file has an opening, and a section for each
// start and each method.
QStringList repairLanguages();

// Its lines are marked with the events that makeRepair() gives.
Listing repairListing(const QString &language, const local::Setup &setup, Convention convention);

} // namespace nqueens
