#include "features/lessons/recentmenu.h"

#include "core/settings.h"
#include "widgets/actions.h"
#include "widgets/prompts.h"

#include <QDir>

namespace nqueens {
namespace {

constexpr qsizetype mostRecent = 8;

QStringList recentFiles()
{
    QStringList paths = readSettings("lessons")["recent"].toStringList().mid(0, mostRecent);
    paths.removeAll(QString());
    return paths;
}

} // namespace

RecentMenu::RecentMenu(QWidget *parent) : QMenu(tr("Open &recent"), parent)
{
    setObjectName("recent");
    connect(this, &QMenu::aboutToShow, this, &RecentMenu::fill);
}

void RecentMenu::remember(const QString &path)
{
    QStringList paths = recentFiles();
    paths.removeAll(QFileInfo(path).absoluteFilePath());
    paths.prepend(QFileInfo(path).absoluteFilePath());
    writeSettings("lessons", {{"recent", paths.mid(0, mostRecent)}});
}

QString RecentMenu::latestFolder()
{
    return folderOrHome(QFileInfo(recentFiles().value(0)).path());
}

void RecentMenu::fill()
{
    clear();
    for (const QString &path : recentFiles())
        addAction(menuText(QDir::toNativeSeparators(path)), this,
                  [this, path] { emit chosen(path); });
    if (isEmpty())
        addAction(tr("No files yet"))->setEnabled(false);
}

} // namespace nqueens
