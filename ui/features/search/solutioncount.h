#pragma once

#include "backtracking/playback.h"
#include "widgets/actions.h"
#include "widgets/progressstrip.h"

namespace nqueens {

// Counts the solutions of a board that is past the index, and says how that is going.
class SolutionCount final : public QObject
{
    Q_OBJECT

public:
    SolutionCount(const Playback &playback, MenuPlace place, QWidget *window);

    ProgressStrip *strip() const { return m_strip; }

private:
    void start();
    void reset();

    const Playback &m_playback;
    QAction *m_action; // enabled only where it has something to add
    ProgressStrip *m_strip;
    Job m_counting;
};

} // namespace nqueens
