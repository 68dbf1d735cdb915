#pragma once

#include "widgets/actions.h"

namespace nqueens {

// The manual, the list of shortcuts and the version.
class Help final : public QObject
{
    Q_OBJECT

public:
    Help(MenuPlace place, QWidget *window);

private:
    void showManual(const QString &page);
    void showShortcuts();
    void showAbout();

    QWidget *m_window;
};

} // namespace nqueens
