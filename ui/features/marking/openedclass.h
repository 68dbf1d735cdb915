#pragma once

#include "features/marking/savedmarks.h"

namespace nqueens {

// A class as it is first seen, with what the teacher has done on it before.
struct OpenedClass
{
    Gradebook book; // by the likeliest grouping, and for no task yet
    QString place = {};
    SavedMarks marks = {}; // of this very work, or else fresh ones with the commonest size
    std::optional<EarlierMarks> earlier = {};
    QStringList warnings = {};
};

// Throws a Failure.
OpenedClass openClass(const ClassSources &sources, Fill fill, const Task &task);

} // namespace nqueens
