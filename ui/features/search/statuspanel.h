#pragma once

#include "backtracking/playback.h"
#include "backtracking/skinview.h"
#include "widgets/appearance.h"
#include "widgets/page.h"

#include <QWidget>

class QMenu;

namespace nqueens {

class ProgressStrip;
class SearchTimeline;

// Under the board: the timeline, the counters, and word of a jump that takes a while.
class StatusPanel final : public QWidget
{
    Q_OBJECT

public:
    // The timeline's own actions go into the menu. The others get buttons beside it, each for as
    // long as it is enabled, or the screen that it belongs to is shown.
    StatusPanel(Playback &playback, const Appearance &appearance, const SkinView &screen,
                QMenu &menu, const QList<QAction *> &actions);

    SearchTimeline &timeline() const { return *m_timeline; }

    QList<QWidget *> messages() const { return m_messages; }

private:
    void showSeek();

    Playback &m_playback;
    SearchTimeline *m_timeline;
    ProgressStrip *m_seek;
    QWidget *m_counters;

    QList<QWidget *> m_messages;
    QElapsedTimer m_seeking;
};

} // namespace nqueens
