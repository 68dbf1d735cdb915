#pragma once

#include <QAction>
#include <QMenu>

#include <functional>

// Small makers that keep every action alike.
namespace nqueens {

struct ActionText
{
    const char *id; // the object name
    QString text;
    QString tip;
    QList<QKeySequence> shortcuts = {};
    QString icon = {};
};

// Where entries go: above one in a menu, or else at its end.
struct MenuPlace
{
    MenuPlace(QMenu &where, QAction *above = nullptr) : menu(where), before(above) {}

    QMenu &menu;
    QAction *before;
};

QMenu &addSubmenu(MenuPlace place, const QString &title);

// Keeps an ampersand from being taken for a mnemonic.
QString menuText(QString text);

void setActionText(QAction &action, const QString &text);

QAction *makeAction(const ActionText &text, const std::function<void()> &run, QObject *parent);

// The action also belongs to the menu's window, so its shortcut works while the menus are hidden.
QAction *addCommand(MenuPlace place, const ActionText &text, const std::function<void()> &run);

// A checkable action that shows `isOn()` again whenever the source emits the signal.
template <typename Source>
QAction *addToggle(MenuPlace place, const ActionText &text, const Source &source,
                   void (Source::*changed)(), const std::function<bool()> &isOn,
                   const std::function<void(bool)> &set)
{
    QAction *action = addCommand(place, text, {});
    action->setCheckable(true);
    const auto refresh = [action, isOn] { action->setChecked(isOn()); };
    QObject::connect(action, &QAction::triggered, action, [set, refresh](bool on) {
        set(on);
        refresh();
    });
    QObject::connect(&source, changed, action, refresh);
    refresh();
    return action;
}

} // namespace nqueens
