#pragma once

#include "panes/pane.h"

#include <QSplitter>

namespace nqueens {

// The panes, one above the other. It takes no room while all are closed.
class PaneColumn final : public QSplitter
{
    Q_OBJECT

public:
    // Each pane gets an action in the menu, above `before`.
    PaneColumn(Playback &playback, const Appearance &appearance, QMenu &menu, QAction *before);

    QList<QAction *> toggles() const { return m_toggles; }
    // Opening a pane then closes the others.
    void setShowsOnlyOne(bool onlyOne);

    QVariantMap settings() const;
    void applySettings(const QVariantMap &view);

signals:
    void opened();

private:
    void add(Pane *pane, const QString &tip, QKeySequence key, QMenu &menu, QAction *before);
    void showChosen(const QAction *latest);

    QList<Pane *> m_panes;
    QList<QAction *> m_toggles;
    bool m_showsOnlyOne = false;
};

} // namespace nqueens
