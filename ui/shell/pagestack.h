#pragma once

#include <QActionGroup>
#include <QStackedWidget>

namespace nqueens {

// The window's pages, each shown by one action of an exclusive group.
class PageStack final : public QStackedWidget
{
    Q_OBJECT

public:
    void addPage(QWidget *page, QAction *action);
    void showPage(const QWidget *page);

    // Only the page in view limits how small the window can be.
    QSize minimumSizeHint() const override { return currentWidget()->minimumSizeHint(); }

private:
    QActionGroup m_actions{this};
};

} // namespace nqueens
