#include "features/play/boardactions.h"

namespace nqueens {

BoardActions::BoardActions(MenuPlace menu)
    : undo(addCommand(
          menu, {"undo", tr("&Undo"), tr("Take back the last change"), {QKeySequence::Undo}}, {})),
      redo(addCommand(menu,
                      {"redo",
                       tr("&Redo"),
                       tr("Make the change again"),
                       {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}},
                      {})),
      clear(addCommand(menu, {"clearPuzzle", tr("C&lear"), tr("Empty the board")}, {})),
      hint(addCommand(menu, {"hint", tr("&Hint"), tr("Get help towards a solution"), {Qt::Key_H}},
                      {})),
      search(addCommand(menu,
                        {"searchFromHere",
                         tr("&Search from here"),
                         tr("Watch the search go on from these queens"),
                         {Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter}},
                        {}))
{
    disable();
}

void BoardActions::handle(QAction *action, const QWidget *page, const std::function<void()> &run)
{
    QObject::connect(action, &QAction::triggered, page, [page, run] {
        if (page->isVisible())
            run();
    });
}

void BoardActions::disable() const
{
    for (QAction *action : {undo, redo, clear, hint, search})
        action->setEnabled(false);
}

} // namespace nqueens
