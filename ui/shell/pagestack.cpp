#include "shell/pagestack.h"

namespace nqueens {

void PageStack::addPage(QWidget *page, QAction *action)
{
    addWidget(page);
    m_actions.addAction(action)->setCheckable(true);
    action->setChecked(count() == 1);
    connect(action, &QAction::toggled, this, [this, page](bool isChosen) {
        if (isChosen) {
            setCurrentWidget(page);
            page->setFocus();
        }
    });
}

void PageStack::showPage(const QWidget *page)
{
    m_actions.actions()[indexOf(page)]->setChecked(true);
}

} // namespace nqueens
