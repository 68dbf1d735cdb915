#pragma once

#include "backtracking/frame.h"
#include "backtracking/shelf.h"
#include "follow/followed.h"
#include "show/transport.h"

namespace nqueens {

using SharedOutput = std::shared_ptr<const follow::Followed>;

// On the program's own board. With its own numbers too, so that they match the lines beside it.
Scene sceneFor(const follow::Followed &followed, Scene usual, bool takesNumbering = true);

// The search's picture of a step. A step with findings shows those instead.
BoardPicture followPicture(const follow::Followed &followed, const Scene &scene,
                           const Frame &frame);

QList<Counter> followCounters(const follow::Followed &followed, const Position &position);

// The solutions up to a step.
void paintFollowShelf(QPainter &painter, const QRectF &area, const Scene &scene,
                      const follow::Followed &followed, const Position &position);
ShelfLayout followShelf(const QRectF &area, const follow::Followed &followed,
                        const Position &position);

} // namespace nqueens
