#pragma once

#include "backtracking/feature.h"
#include "features/lessons/lesson.h"
#include "features/lessons/lessonstage.h"
#include "output/offer.h"
#include "output/request.h"

namespace nqueens {

// A slide for each note, in the view that applies to it. A web page also gets the steps between
// them, but for the longest gaps.
class LessonDocument final : public Document
{
public:
    LessonDocument(Lesson lesson, QList<Feature> features)
        : m_lesson(std::move(lesson)), m_features(std::move(features))
    {}

    Traits traits() const override;
    QList<Format> formats(const ExportRequest &request) const override;
    void check(const ExportRequest &request) const override;
    QString fileName(const ExportRequest &request, bool isRange) const override;
    QString describe(const ExportRequest &request) const override;
    QString remark(const ExportRequest &request) const override;
    Storyboard shoot(const ExportRequest &request, const Task &task) const override;

private:
    Lesson m_lesson;
    QList<Feature> m_features;
};

// The open lesson, and the request for its slides.
Lesson lessonToShow(LessonStage &stage);
ExportRequest requestOfLesson(LessonStage &stage, const QList<Feature> &features);

// Puts the open lesson first, if it has notes.
void offerLesson(ExportOffer &offer, LessonStage &stage, const QList<Feature> &features);

} // namespace nqueens
