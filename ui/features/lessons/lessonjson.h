#pragma once

#include "features/lessons/lesson.h"

namespace nqueens {

// The file format of lessons. Both throw a Failure with the cause and the place.
Lesson readLessonJson(const QByteArray &text);
QByteArray writeLesson(const Lesson &lesson);

} // namespace nqueens
