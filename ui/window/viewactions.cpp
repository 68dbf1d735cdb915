#include "window/viewactions.h"

#include "show/theme.h"

#include <QActionGroup>

namespace nqueens {
namespace {

class Words
{
    Q_DECLARE_TR_FUNCTIONS(ViewActions)
};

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
    const QAction *system = add({"theme.", Words::tr("Follow the system"),
                                 Words::tr("Light or dark, like the rest of the desktop")},
                                setting::theme.fallback);
    QObject::connect(system, &QAction::triggered, &menu,
                     [&view] { view.set(setting::c64, false); });
    for (const Theme &theme : Theme::all()) {
        const QByteArray id = "theme." + theme.id.toUtf8();
        if (theme.kind == Theme::Kind::Window)
            add({id.constData(), theme.name(), Words::tr("Use the theme %1").arg(theme.name())},
                theme.id);
    }
}

void addConventions(QMenu &menu, CurrentView &view)
{
    const auto addFill = choicesOf(menu, view, setting::fill);
    addFill({"byRows", Words::tr("Fill by &rows"), Words::tr("One queen a row, from the top")},
            Fill::Rows);
    addFill({"byColumns", Words::tr("Fill by &columns"),
             Words::tr("One queen a column, from the left")},
            Fill::Columns);
    menu.addSeparator();
    const auto addNumbering = choicesOf(menu, view, setting::numbering);
    addNumbering(
        {"fromOne", Words::tr("Number from &1"), Words::tr("The first row and column are 1")},
        Numbering::FromOne);
    addNumbering(
        {"fromZero", Words::tr("Number from &0"), Words::tr("The first row and column are 0")},
        Numbering::FromZero);
    addNumbering({"chess", Words::tr("C&hess coordinates"),
                  Words::tr("Files from a, ranks from the bottom")},
                 Numbering::Chess);
}

void addC64(MenuPlace place, CurrentView &view)
{
    QAction *mode = addToggle(place,
                              {"c64",
                               Words::tr("C&64 mode"),
                               Words::tr("Show the search on a Commodore 64"),
                               {Qt::Key_F6}},
                              view, setting::c64);
    mode->setIconText(Words::tr("C64"));
    QAction *text = addToggle(
        place,
        {"c64Text",
         Words::tr("C64 te&xt display"),
         Words::tr("Switch between the graphics and the original's text"),
         {Qt::Key_F7}},
        view, &CurrentView::changed,
        [&view] { return view[setting::c64Display] == C64Display::Text; },
        [&view](bool on) {
            view.set(setting::c64Display, on ? C64Display::Text : C64Display::Graphics);
        });
    text->setIconText(Words::tr("Text"));
    QAction *newRun = addCommand(place,
                                 {"newRun",
                                  Words::tr("C64 &new run"),
                                  Words::tr("Type a size at the machine's prompt"),
                                  {Qt::Key_F8}},
                                 {});
    newRun->setIconText(Words::tr("New run"));
    for (QAction *action : {text, newRun}) {
        action->setEnabled(mode->isChecked());
        QObject::connect(mode, &QAction::toggled, action, &QAction::setEnabled);
    }
}

} // namespace

void addViewActions(const Menus &menus, CurrentView &view)
{
    const MenuPlace look = menus[Section::Look];
    addThemes(addSubmenu(look, Words::tr("T&heme")), view);
    addConventions(addSubmenu(look, Words::tr("Con&vention")), view);
    addToggle(look,
              {"showAttacked",
               Words::tr("Mark &attacked squares"),
               Words::tr("Put a dot on every square that a queen attacks"),
               {Qt::Key_A}},
              view, setting::attacked);
    addToggle(
        look,
        {"animate", Words::tr("Ani&mate moves"), Words::tr("Let queens drop in and lift out")},
        view, setting::animate);
    addC64(menus[Section::C64], view);
}

} // namespace nqueens
