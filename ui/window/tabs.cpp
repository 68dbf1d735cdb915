#include "window/tabs.h"

#include "widgets/controls.h"

#include <QActionGroup>
#include <QHBoxLayout>

namespace nqueens {

QWidget *makeTabs(const Menus &menus)
{
    auto *tabs = new QWidget;
    auto *line = new QHBoxLayout(tabs);
    line->setContentsMargins(0, 3, 10, 3);
    line->setSpacing(2);
    auto *group = new QActionGroup(tabs);
    for (QAction *tab : menus.actionsIn(Section::Pages)) {
        QToolButton *button = makeButton(group->addAction(tab), Qt::ToolButtonTextOnly);
        button->setAutoRaise(true);
        line->addWidget(button);
    }

    return tabs;
}

} // namespace nqueens
