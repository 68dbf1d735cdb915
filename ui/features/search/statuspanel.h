#pragma once

#include "backtracking/playback.h"
#include "backtracking/skinview.h"
#include "widgets/appearance.h"
#include "widgets/page.h"

#include <QWidget>

class QMenu;

class QLabel;

namespace nqueens {

class ProgressStrip;
class SearchTimeline;

// Under the board: the timeline, the counters, and word of a jump that takes a while.
class StatusPanel final : public QWidget
{
    Q_OBJECT

public:
    // The timeline's own actions go into the menu. The others get buttons beside it, each for as
    // long as it is enabled.
    StatusPanel(Playback &playback, const Appearance &appearance, const SkinView &screen,
                QMenu &menu, const QList<QAction *> &actions);

    SearchTimeline &timeline() const { return *m_timeline; }

    QList<QWidget *> messages() const { return m_messages; }
    void setShowsCounters(bool shows);

private:
    void showSeek();

    Playback &m_playback;
    SearchTimeline *m_timeline;
    ProgressStrip *m_seek;
    QWidget *m_counters;
    QLabel *m_c64Note;
    QList<QWidget *> m_messages;
    QElapsedTimer m_seeking;
};

} // namespace nqueens
