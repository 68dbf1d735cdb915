#include "window/viewactions.h"

#include "show/theme.h"

#include "core/text.h"
#include <QActionGroup>

namespace nqueens {
namespace {

// Entries of which one is checked: the one with the setting's value.
template <typename Value>
auto choicesOf(QMenu &menu, CurrentView &view, const Setting<Value> &chosen)
{
    return [&, group = new QActionGroup(&menu)](const ActionText &text, const Value &value) {
        return group->addAction(addToggle(
            menu, text, view, &CurrentView::changed, [&, value] { return view[chosen] == value; },
            [&, value](bool) { view.set(chosen, value); }));
    };
}

void addThemes(QMenu &menu, CurrentView &view)
{
    const auto add = choicesOf(menu, view, setting::theme);
    const QAction *system = add({"theme.", Text::tr("Follow the system"),
                                 Text::tr("Light or dark, like the rest of the desktop")},
                                setting::theme.fallback);
    QObject::connect(system, &QAction::triggered, &menu,
                     [&view] { view.set(setting::c64, false); });
    for (const Theme &theme : Theme::all()) {
        const QByteArray id = "theme." + theme.id.toUtf8();
        if (theme.kind == Theme::Kind::Window)
            add({id.constData(), theme.name(), Text::tr("Use the theme %1").arg(theme.name())},
                theme.id);
    }
}

void addConventions(QMenu &menu, CurrentView &view)
{
    const auto addFill = choicesOf(menu, view, setting::fill);
    addFill({"byRows", Text::tr("Fill by &rows"), Text::tr("One queen a row, from the top")},
            Fill::Rows);
    addFill(
        {"byColumns", Text::tr("Fill by &columns"), Text::tr("One queen a column, from the left")},
        Fill::Columns);
    menu.addSeparator();
    const auto addNumbering = choicesOf(menu, view, setting::numbering);
    addNumbering(
        {"fromOne", Text::tr("Number from &1"), Text::tr("The first row and column are 1")},
        Numbering::FromOne);
    addNumbering(
        {"fromZero", Text::tr("Number from &0"), Text::tr("The first row and column are 0")},
        Numbering::FromZero);
    addNumbering(
        {"chess", Text::tr("C&hess coordinates"), Text::tr("Files from a, ranks from the bottom")},
        Numbering::Chess);
}

} // namespace

void addViewActions(const Menus &menus, CurrentView &view)
{
    const MenuPlace look = menus[Section::Look];
    addThemes(addSubmenu(look, Text::tr("T&heme")), view);
    addConventions(addSubmenu(look, Text::tr("Con&vention")), view);
    addToggle(look,
              {"showAttacked",
               Text::tr("Mark &attacked squares"),
               Text::tr("Put a dot on every square that a queen attacks"),
               {Qt::Key_A}},
              view, setting::attacked);
    addToggle(look,
              {"animate", Text::tr("Ani&mate moves"),
               Text::tr("Let the queens slide, and leave trails at speed")},
              view, setting::animate);
}

} // namespace nqueens
