#pragma once

#include "features/lessons/contents.h"

namespace nqueens::test {

inline Lesson parseLesson(const QByteArray &bytes)
{
    return asLesson(parseContents(bytes));
}

} // namespace nqueens::test
