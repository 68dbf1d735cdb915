#pragma once

#include "backtracking/stage.h"
#include "output/offer.h"

namespace nqueens {

// What the search offers for export at this moment, on any page.
ExportOffer searchExports(const Stage &stage);

// Those in which the source can be written: whole, or in part if its range can be chosen.
QList<Layout> layoutsFor(const ExportSource &source, const Format &format);
QList<Format> formatsFor(const ExportSource &source);

} // namespace nqueens
