#pragma once

#include "features/lessons/slidedeck.h"
#include <QListWidget>

namespace nqueens {

// The lesson's slides as they will look, one under the other. Dragging one asks to move its note.
class SlideStrip final : public QListWidget
{
    Q_OBJECT

public:
    SlideStrip(const LessonPlayer &player, SlideDeck &deck);

    // It keeps the row that is selected, as far as there is one.
    void followLesson();

signals:
    void moveRequested(qsizetype from, qsizetype to);

protected:
    void dropEvent(QDropEvent *event) override;

private:
    const LessonPlayer &m_player;
    QList<Note> m_listed;
};

} // namespace nqueens
