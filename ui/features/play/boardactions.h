#pragma once

#include "widgets/actions.h"

#include <QCoreApplication>

namespace nqueens {

// The actions that playing and the editor share. Each acts on whichever of the two is in view.
struct BoardActions
{
    Q_DECLARE_TR_FUNCTIONS(BoardActions)

public:
    explicit BoardActions(MenuPlace menu);

    static void handle(QAction *action, const QWidget *page, const std::function<void()> &run);
    void disable() const;

    QAction *undo;
    QAction *redo;
    QAction *clear;
    QAction *hint;
    QAction *search;
};

} // namespace nqueens
