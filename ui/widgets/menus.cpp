#include "widgets/menus.h"

#include <QMainWindow>
#include <QMenuBar>

namespace nqueens {

Menus::Menus(QMainWindow &window) : m_window(window)
{
    const auto add = [&](const QString &title, std::initializer_list<Section> sections) {
        QMenu *menu = window.menuBar()->addMenu(title);
        setActionText(*menu->menuAction(), title);
        // A menu shows no separator at its end, nor two in a row.
        for (const Section section : sections)
            m_places.try_emplace(section, *menu, menu->addSeparator());
        // A hidden action has no shortcut, so they are hidden only while their menu is open.
        const auto hidden = std::make_shared<QList<QAction *>>();
        QObject::connect(menu, &QMenu::aboutToShow, menu, [this, hidden, own = QList(sections)] {
            for (const Section section : own)
                *hidden << uselessIn(section);
            for (QAction *action : std::as_const(*hidden))
                action->setVisible(false);
        });
        QObject::connect(menu, &QMenu::aboutToHide, menu, [hidden] {
            for (QAction *action : std::exchange(*hidden, {}))
                action->setVisible(true);
        });
    };
    using enum Section;
    add(tr("&File"), {Lessons, Output, Quit});
    add(tr("&Edit"), {Editing, Clipboard});
    add(tr("&Search"), {Steps, Jumps, Places, Pace, SearchOptions, Counting});
    add(tr("&View"), {Pages, Panes, PaneMenus, Look, C64});
    add(tr("&Teach"), {Presenting, Notes, Exercises, Homework});
    add(tr("&Help"), {Help});
}

QList<QAction *> Menus::actionsIn(Section section) const
{
    const MenuPlace place = m_places.at(section);
    const QList<QAction *> entries = place.menu.actions();
    QList<QAction *> found;
    for (qsizetype at = entries.indexOf(place.before) - 1; at >= 0 && !entries[at]->isSeparator();
         --at)
        found.prepend(entries[at]);
    return found;
}

QList<QAction *> Menus::uselessIn(Section section) const
{
    const QList<QAction *> all = actionsIn(section);
    QList<QAction *> disabled = all;
    disabled.removeIf([](const QAction *action) { return action->isEnabled(); });
    // Among the moves, a grey entry means "not at this step", and keeps its place.
    const bool isOfMoves = section == Section::Steps || section == Section::Jumps
                           || section == Section::Places || section == Section::Output;
    return isOfMoves && disabled != all ? QList<QAction *>() : disabled;
}

QAction *Menus::action(const char *id) const
{
    const QList<QAction *> all = m_window.actions();
    const auto found = std::ranges::find(all, QString(id), &QAction::objectName);
    if (found == all.end())
        qFatal("There is no action '%s'.", id);
    return *found;
}

QList<QAction *> Menus::actions(std::initializer_list<const char *> ids) const
{
    QList<QAction *> found;
    for (const char *id : ids)
        found << action(id);
    return found;
}

QList<QAction *> Menus::actionsStarting(const char *startOfId) const
{
    QList<QAction *> found = m_window.actions();
    found.removeIf(
        [=](const QAction *action) { return !action->objectName().startsWith(startOfId); });
    return found;
}

QAction *addToggle(MenuPlace place, const ActionText &text, CurrentView &view,
                   const Setting<bool> &flag)
{
    return addToggle(
        place, text, view, &CurrentView::changed, [&] { return view[flag]; },
        [&](bool on) { view.set(flag, on); });
}

} // namespace nqueens
