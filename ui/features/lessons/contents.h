#pragma once

#include "backtracking/reading/textboard.h"
#include "features/lessons/lessonjson.h"
#include <variant>

namespace nqueens {

// What a file or the clipboard holds.
using Contents = std::variant<Lesson, TextBoards>;

// These throw a Failure with the cause and the place.
Contents parseContents(const QByteArray &bytes, const Habits &habits = {});
Contents readContents(const QString &path, const Habits &habits = {});
// These two take one board as a lesson without notes.
Lesson asLesson(const Contents &contents);
Lesson readLessonFile(const QString &path, const Habits &habits = {});
// One that is built in, and so is read in the language in use.
bool isReadyLesson(const QString &path);

// Tells whether a file still has this text.
QByteArray fingerprintOf(const QByteArray &text);

} // namespace nqueens
