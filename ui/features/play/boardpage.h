#pragma once

#include "backtracking/stagepage.h"
#include "widgets/page.h"

class QScrollArea;

namespace nqueens {

// A page with a large board and a card of controls beside it. Presented, the card keeps only what
// the class needs, in type for the back of the room.
class BoardPage : public StagePage
{
    Q_OBJECT

public:
    void takeFocus() override { m_board->setFocus(); }
    void setPresenting(bool isPresenting) override;

protected:
    using StagePage::StagePage;

    void layOut(QWidget *board, const QList<QWidget *> &top, const QList<QWidget *> &bottom);
    // Marks a part of the card that a presentation does without.
    QWidget *aside(QWidget *widget);

private:
    QWidget *m_board = nullptr;
    QScrollArea *m_scroller = nullptr;
    QList<QWidget *> m_asides;
};

} // namespace nqueens
