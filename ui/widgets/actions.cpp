#include "widgets/actions.h"

#include "widgets/icons.h"

namespace nqueens {

QMenu &addSubmenu(MenuPlace place, const QString &title)
{
    auto *submenu = new QMenu(title, &place.menu);
    submenu->setToolTipsVisible(true);
    place.menu.insertMenu(place.before, submenu);
    return *submenu;
}

QString menuText(QString text)
{
    return text.replace('&', "&&");
}

void setActionText(QAction &action, const QString &text)
{
    action.setText(text);
    // Chinese has its menu key in brackets behind the name, which a button has no use for.
    if (const qsizetype key = text.indexOf("(&"); key >= 0)
        action.setIconText(QString(text).remove(key, 4));
}

QAction *makeAction(const ActionText &text, const std::function<void()> &run, QObject *parent)
{
    auto *action = new QAction(parent);
    setActionText(*action, text.text);
    action->setObjectName(text.id);
    action->setShortcuts(text.shortcuts);
    action->setStatusTip(text.tip);
    action->setToolTip(text.shortcuts.isEmpty()
                           ? text.tip
                           : QAction::tr("%1 (%2)").arg(
                                 text.tip, action->shortcut().toString(QKeySequence::NativeText)));
    if (!text.icon.isEmpty())
        action->setIcon(themedIcon(text.icon));
    if (run)
        QObject::connect(action, &QAction::triggered, action, run);
    return action;
}

QAction *addCommand(MenuPlace place, const ActionText &text, const std::function<void()> &run)
{
    QMenu &menu = place.menu;
    QAction *action = makeAction(text, run, &menu);
    menu.insertAction(place.before, action);
    menu.setToolTipsVisible(true);
    QWidget *owner = &menu;
    while (owner->parentWidget() != nullptr)
        owner = owner->parentWidget();
    if (owner != &menu)
        owner->addAction(action);
    return action;
}

} // namespace nqueens
