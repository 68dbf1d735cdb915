#pragma once

#include "core/job.h"
#include "features/lessons/lessonreel.h"
#include "features/lessons/lessonstage.h"
#include <QCache>
#include <QImage>

namespace nqueens {

// Pictures of the open lesson's slides. Each is made in the background, once it is asked for.
class SlideDeck final : public QObject
{
    Q_OBJECT

public:
    struct Picture
    {
        QImage image;
        bool isReadable = true; // from the back of a room
    };

    SlideDeck(LessonStage &stage, QList<Feature> features, QObject *parent);

    // An older or an empty one, until `changed` is emitted.
    Picture pictureOf(qsizetype note);

signals:
    void changed();

private:
    struct Made
    {
        Picture picture;
        Note note;
        QString title;
    };

    void followLesson();
    bool isFresh(qsizetype note) const;
    void makeNext();

    LessonStage &m_stage;
    QList<Feature> m_features;
    Lesson m_lesson;
    std::shared_ptr<const LessonReel> m_reel;
    QCache<qsizetype, Made> m_made;
    QList<qsizetype> m_wanted;
    bool m_hasFailed = false;
    Job m_making;
};

} // namespace nqueens
