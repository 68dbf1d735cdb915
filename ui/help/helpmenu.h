#pragma once

#include <QMenu>

namespace nqueens {

// The manual, the list of shortcuts and the version.
class HelpMenu final : public QMenu
{
    Q_OBJECT

public:
    explicit HelpMenu(QWidget *window);

private:
    void showManual();
    void showShortcuts();
    void showAbout();
};

} // namespace nqueens
