#pragma once

#include "show/currentview.h"
#include "widgets/actions.h"

#include <map>

class QMainWindow;

namespace nqueens {

// The stretches of the menus between their separators, from the first of File to Help.
enum class Section : std::uint8_t {
    Lessons,
    Output,
    Quit,
    Editing,
    Clipboard,
    Steps,
    Jumps,
    Places,
    Pace,
    SearchOptions,
    Counting,
    Pages,
    Panes,
    PaneMenus,
    Look,
    C64,
    Presenting,
    Notes,
    Exercises,
    Homework,
    Help,
};

// The window's menus. Each part adds its own actions to a section, and finds the others' by id.
class Menus
{
    Q_DECLARE_TR_FUNCTIONS(Menus)

public:
    explicit Menus(QMainWindow &window);

    MenuPlace operator[](Section section) const { return m_places.at(section); }
    QList<QAction *> actionsIn(Section section) const;
    // The id must exist.
    QAction *action(const char *id) const;
    QList<QAction *> actions(std::initializer_list<const char *> ids) const;

    QList<QAction *> actionsStarting(const char *startOfId) const;

private:
    // What cannot apply to the page in view.
    QList<QAction *> uselessIn(Section section) const;
    QMainWindow &m_window;
    std::map<Section, MenuPlace> m_places;
};

// A checkable action that shows a setting and changes it.
QAction *addToggle(MenuPlace place, const ActionText &text, CurrentView &view,
                   const Setting<bool> &flag);

} // namespace nqueens
