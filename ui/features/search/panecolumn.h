#pragma once

#include "backtracking/stage.h"
#include "widgets/menus.h"
#include "widgets/pane.h"

class QSplitter;

namespace nqueens {

// The panes that the view names, one above the other or, where each would be a slit, behind tabs.
// It takes no room while all are closed.
class PaneColumn final : public QWidget
{
    Q_OBJECT

public:
    PaneColumn(Stage &stage, const Menus &menus);

signals:
    void rearranged();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void add(Pane *pane, const QString &tip, const QKeySequence &key, const Menus &menus);
    QStringList shownPanes() const;
    void setOpen(const QString &id, bool isOpen);
    void followView();
    void bringToFront(const QString &id);
    bool hasTabs() const;
    void arrange();

    CurrentView &m_view;
    const Transports &m_transports;
    QWidget *m_tabs;
    QSplitter *m_stack;
    QList<Pane *> m_panes;
    QHash<const Pane *, QToolButton *> m_tabOf;
    QStringList m_open; // The last is in front.
};

} // namespace nqueens
