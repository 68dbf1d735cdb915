#pragma once

#include "features/c64/c64facts.h"
#include "widgets/appearance.h"

#include <QWidget>

class QMenu;

class QLabel;

namespace nqueens {

class ProgressStrip;
class Timeline;

// Under the board: the timeline, the counters, and word of a jump that takes a while.
class StatusPanel final : public QWidget
{
    Q_OBJECT

public:
    // The timeline's own actions go into the menu. The others get buttons beside it, each for as
    // long as it is enabled.
    StatusPanel(Playback &playback, const Appearance &appearance, const C64Tracker &c64,
                QMenu &menu, const QList<QAction *> &actions);

    Timeline &timeline() const { return *m_timeline; }

    void setShowsCounters(bool shows);

private:
    void showSeek();

    Playback &m_playback;
    Timeline *m_timeline;
    ProgressStrip *m_seek;
    QWidget *m_counters;
    QLabel *m_c64Note;
    bool m_hasTwoCounts = false; // of backtracks: the C64 screen shows its own
    QElapsedTimer m_seeking;
};

} // namespace nqueens
