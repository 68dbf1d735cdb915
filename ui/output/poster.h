#pragma once

#include "output/pages.h"
#include "output/storyboard.h"
#include <QPageSize>
#include <memory>

namespace nqueens {

// All the boards on one page under their title, as large as they fit. The paper is upright or on
// its side, whichever makes them larger.
Pages layOutPoster(const std::shared_ptr<const Storyboard> &story, const QPageSize &paper);

} // namespace nqueens
