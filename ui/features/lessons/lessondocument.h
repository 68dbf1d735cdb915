#pragma once

#include "features/lessons/lesson.h"
#include "output/request.h"

namespace nqueens {

// A slide for each note, in the view that applies to it. A web page also gets the steps between
// them, unless they are too many.
class LessonDocument final : public Document
{
public:
    explicit LessonDocument(Lesson lesson) : m_lesson(std::move(lesson)) {}

    Traits traits() const override;
    QList<Format> formats(const ExportRequest &request) const override;
    void check(const ExportRequest &request) const override;
    QString fileName(const ExportRequest &request, bool isRange) const override;
    QString describe(const ExportRequest &request) const override;
    Storyboard shoot(const ExportRequest &request, const Task &task) const override;

private:
    Lesson m_lesson;
};

} // namespace nqueens
