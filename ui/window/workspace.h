#pragma once

#include "widgets/page.h"

#include <QStackedWidget>

namespace nqueens {

// The pages in the middle of the window. It shows the one that the view names, or else Search.
class Workspace final : public QStackedWidget
{
    Q_OBJECT

public:
    Workspace(CurrentView &view, const QList<Page *> &pages);

    const QList<Page *> &pages() const { return m_pages; }
    Page &page() const { return *m_pages[currentIndex()]; }

    // Only the page in view limits how small the window can be.
    QSize minimumSizeHint() const override { return currentWidget()->minimumSizeHint(); }

signals:
    void pageChanged();

private:
    Page *pageNamed(const QString &id) const;
    void followView();
    void markTabs();

    CurrentView &m_view;
    QList<Page *> m_pages;
};

} // namespace nqueens
