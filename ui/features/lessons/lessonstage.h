#pragma once

#include "backtracking/stage.h"
#include "features/lessons/lessonplayer.h"

namespace nqueens {

// The stage with its lesson.
class LessonStage final : public Stage
{
public:
    LessonPlayer &lesson() override { return m_lesson; }

private:
    LessonPlayer m_lesson{playback, view, transports};
};

} // namespace nqueens
