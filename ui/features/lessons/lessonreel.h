#pragma once

#include "backtracking/feature.h"
#include "features/lessons/lesson.h"
#include "output/request.h"

namespace nqueens {

// The places between each note and the next, where what plays goes straight from one to the other.
// It does no searching.
std::vector<Count> gapsOf(const Lesson &lesson, const QList<Feature> &features);

// Null for a note that shows the search's board.
const Feature *featureOf(const View &view, const QList<Feature> &features);

QString titleOf(const Lesson &lesson);
// Such as "Note 2 of 5, at step 9". A slide without a label of its own is about no step.
QString labelOf(const Lesson &lesson, qsizetype note, const Slide &slide, Count place);

// Makes a lesson's slides without any widget. One thread at a time may use it.
class LessonReel
{
public:
    // Works ahead to every note.
    LessonReel(const Lesson &lesson, const QList<Feature> &features, const Task &task);

    // A note's slide, and those of up to `following` places before the next note. The lesson may
    // have other texts by now.
    std::vector<Slide> slides(const Lesson &lesson, qsizetype note, Count following,
                              const ExportRequest &request, const Task &task) const;

private:
    // Where the lesson stands at one of its notes.
    struct Stop
    {
        std::shared_ptr<Reel> reel;
        Count place = 0;
        Puzzle puzzle; // as the search sees it
        View view;
        bool isOnSearch = true;
    };

    static SlideLook lookOf(const ExportRequest &request, const Lesson &lesson, const Stop &stop);

    QList<Stop> m_stops;
};

} // namespace nqueens
