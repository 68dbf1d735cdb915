#include "widgets/menubutton.h"

#include "widgets/controls.h"
#include "widgets/flatstyle.h"

namespace nqueens {

QToolButton *makeMenuButton(const ActionText &text, const QList<QAction *> &entries)
{
    QToolButton *button = makeButton(text, {});
    FlatStyle::markAsMenu(button);
    auto *menu = new QMenu(button);
    menu->addActions(entries);
    QObject::connect(button, &QToolButton::triggered, menu, [button, menu] {
        menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
    });
    return button;
}

} // namespace nqueens
