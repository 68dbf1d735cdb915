#pragma once

#include <QMenu>

namespace nqueens {

// The files opened or saved last, kept in the settings.
class RecentMenu final : public QMenu
{
    Q_OBJECT

public:
    explicit RecentMenu(QWidget *parent);

    static void remember(const QString &path);
    static QString latestFolder();

signals:
    void chosen(const QString &path);

private:
    void fill();
};

} // namespace nqueens
