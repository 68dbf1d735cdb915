#pragma once

#include "board/convention.h"
#include "follow/followed.h"
#include <QByteArray>

namespace nqueens {

// What `nqueens follow` writes.
QByteArray followedAsText(const follow::Followed &followed, Convention convention);
QByteArray followedAsJson(const follow::Followed &followed, Convention convention);

} // namespace nqueens
